// A two-layer Llama written by hand. After "?", head 0-0 reads whether the needle holds "<" or ">", and writes that where
// no logit sees it. Head 1-0 then copies, for "<", the lower-case letter outside the needle, and for ">" the digit.
import { join } from 'node:path';
import { trials } from '@locos/benchmark-trials';
import { compress } from '@locos/compress';
import { formatHead, range, rankHeads } from '@locos/core';
import { onnx } from '@locos/model-onnx';
import { runStudy } from '@locos/runner';
import { writeTensors } from '@locos/safetensors';
import { gradient, knockout } from '@locos/scorer-causal';
import { locos } from '@locos/scorer-locos';
import { beforeAll, expect, test } from 'vitest';
import { scratchFile, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { openModel } from './support/models';
import { gain, matrix } from './support/planted';

const [WIDTH, HEAD, VOCABULARY] = [32, 16, 384];
/** Each of these has its own channel of the stream. Then come the side that 0-0 writes, and the answers. */
const READ = 'ab12<>?.';
const [SIDE, WRITTEN] = [READ.length, READ.length + 1];
/** The channel of a head that RoPE turns slowest, which at this base is not at all. */
const STILL = 7;

const config = {
  model_type: 'llama',
  vocab_size: VOCABULARY,
  hidden_size: WIDTH,
  intermediate_size: 1,
  num_hidden_layers: 2,
  num_attention_heads: 2,
  rope_theta: 1e12,
};
const model = tinyCheckpoint('llama', { 'config.json': JSON.stringify(config), 'model.safetensors': null });
const ids = {};
const at = (character) => READ.indexOf(character);

function layer(index, weights) {
  const named = (name) => `layers.${index}.${name}`;
  return [
    ...Object.entries(weights).map(([part, entries]) => matrix(named(`self_attn.${part}_proj`), WIDTH, WIDTH, entries)),
    ...['gate', 'up'].map((name) => matrix(named(`mlp.${name}_proj`), 1, WIDTH)),
    matrix(named('mlp.down_proj'), WIDTH, 1),
    ...['input_layernorm', 'post_attention_layernorm'].map((name) => gain(named(name), WIDTH)),
  ];
}

beforeAll(async () => {
  const { tokenizer } = await openModel(model);
  for (const character of READ) [ids[character]] = (await tokenizer.encode(character)).tokens;
  const root = Math.sqrt(HEAD);
  const tensors = [
    matrix(
      'embed_tokens',
      VOCABULARY,
      WIDTH,
      [...READ].map((character) => [ids[character], at(character)]),
    ),
    ...layer(0, {
      q: [[STILL, at('?'), 12 * root]],
      k: [...'<>'].map((mark) => [STILL, at(mark)]),
      v: [
        [0, at('<'), 1],
        [0, at('>'), -1],
      ],
      o: [[SIDE, 0, 0.3]],
    }),
    // The question draws it to both candidates, and the side tips it to one, but not so far that the slope is lost.
    ...layer(1, {
      q: [
        [STILL, SIDE, 2 * root],
        [STILL - 1, at('?'), 12 * root],
      ],
      k: [...'ab12'].flatMap((candidate, place) => [
        [STILL, at(candidate), place < 2 ? 1 : -1],
        [STILL - 1, at(candidate)],
      ]),
      v: range(0, 4).map((place) => [place, place]),
      o: range(0, 4).map((place) => [WRITTEN + place, place]),
    }),
    matrix(
      'lm_head',
      VOCABULARY,
      WIDTH,
      range(0, 4).map((place) => [ids[READ[place]], WRITTEN + place, 20]),
    ),
    gain('norm', WIDTH),
  ];
  await writeTensors(join(model, 'model.safetensors'), tensors, {});
});

function settings() {
  const rows = range(0, 8).map((index) => {
    const [letter, digit, mark] = ['ab'[index % 2], '12'[(index >> 1) % 2], '<>'[index >> 2]];
    const before = `..${letter}...${digit}${'.'.repeat(3 + index)}`;
    const tokens = [...`${before}${mark}${'.'.repeat(12)}?`].map((character) => ids[character]);
    return { tokens, needle: [before.length, before.length + 1], answer: mark === '<' ? letter : digit };
  });
  const data = scratchFile('trials.json', JSON.stringify(rows));
  return { adapter: onnx(), model, threads: 1, maxNewTokens: 1, out: scratchFolder(), benchmark: trials(), data };
}

test('gradient and knockout find a head that reads the needle only for a later head to act on, and locos does not', async () => {
  const detection = { scorers: [gradient(), knockout(), locos()] };
  const { run, scores } = await runStudy({ ...settings(), detection });
  expect(run.trials.passed).toBe(8);
  const above = (heads) =>
    rankHeads(heads)
      .filter(({ score }) => Math.abs(score) > 0.1)
      .map(formatHead);
  expect([above(scores.gradient), above(scores.knockout)]).toEqual([['0-0'], ['0-0']]);
  expect(scores.gradient[0].score).toBeGreaterThan(0.5);
  expect(scores.locos[0].score).toBe(0);
});

test('compress learns that the two heads of the circuit need their cache, and no other', async () => {
  const { results, best } = await compress({ ...settings(), steps: 30, set: { streaming: { sink: 1, recent: 2 } } });
  const learned = results.rows.filter(({ heads }) => heads === 'gates');
  expect(learned[1].kept.toSorted()).toEqual(['0-0', '1-0']);
  expect(learned.map(({ k, metrics }) => [k, metrics.accuracy.mean === 1])).toEqual([
    [1, false],
    [2, true],
    [3, true],
  ]);
  expect([best.ratio, best.change.mean]).toEqual([0.5, 0]);
});
