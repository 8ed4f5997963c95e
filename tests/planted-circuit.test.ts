// A one-layer Llama written by hand. After "?", head 0 copies the letter from a to d; after "!", head 1 turns the letter
// from w to z into a digit; after either, head 2 looks at the needle's "#" and writes nothing. Head 3 does nothing.
import { join } from 'node:path';
import { needleKnockout, outputMean, outputZero, queryMean, queryZero } from '@locos/ablation';
import { trials } from '@locos/benchmark-trials';
import { formatHead, range } from '@locos/core';
import { onnx } from '@locos/model-onnx';
import { runStudy } from '@locos/runner';
import { writeTensors } from '@locos/safetensors';
import { attention } from '@locos/scorer-attention';
import { causal, knockout } from '@locos/scorer-causal';
import { locos } from '@locos/scorer-locos';
import { wu } from '@locos/scorer-wu';
import { beforeAll, expect, test } from 'vitest';
import { scratchFile, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { openModel } from './support/models';
import { gain, matrix } from './support/planted';

const [WIDTH, HEAD, VOCABULARY] = [32, 8, 384];
/** Each of these has its own channel of the stream. The answers have the channels from `WRITTEN` on. */
const READ = 'abcdwxyz?!#.';
const ANSWERS = 'abcd1234';
const WRITTEN = READ.length;
/** The channel of a head that RoPE turns slowest, which at this base is not at all. */
const STILL = 3;

const config = {
  model_type: 'llama',
  vocab_size: VOCABULARY,
  hidden_size: WIDTH,
  intermediate_size: 1,
  num_hidden_layers: 1,
  num_attention_heads: 4,
  rope_theta: 1e12,
};
const model = tinyCheckpoint('llama', { 'config.json': JSON.stringify(config), 'model.safetensors': null });
const ids = {};

beforeAll(async () => {
  const { tokenizer } = await openModel(model);
  for (const character of `${READ}${ANSWERS}-`) [ids[character]] = (await tokenizer.encode(character)).tokens;
  const matching = (pairs, value) =>
    pairs.flatMap((characters, head) =>
      [...characters].map((character) => [head * HEAD + STILL, READ.indexOf(character), value]),
    );
  const slotOf = (letter) => (letter < 4 ? letter : HEAD + letter - 4);
  const tensors = [
    matrix(
      'embed_tokens',
      VOCABULARY,
      WIDTH,
      [...READ].map((character, channel) => [ids[character], channel]),
    ),
    matrix('layers.0.self_attn.q_proj', WIDTH, WIDTH, matching(['?', '!', '?!'], 12 * Math.sqrt(HEAD))),
    matrix('layers.0.self_attn.k_proj', WIDTH, WIDTH, matching(['abcd', 'wxyz', '#'], 1)),
    matrix(
      'layers.0.self_attn.v_proj',
      WIDTH,
      WIDTH,
      range(0, 8).map((letter) => [slotOf(letter), letter]),
    ),
    matrix(
      'layers.0.self_attn.o_proj',
      WIDTH,
      WIDTH,
      range(0, 8).map((letter) => [WRITTEN + letter, slotOf(letter)]),
    ),
    // With nothing written, the question alone makes the model say "-".
    matrix('lm_head', VOCABULARY, WIDTH, [
      ...[...ANSWERS].map((answer, letter) => [ids[answer], WRITTEN + letter, 10]),
      ...[...'?!'].map((question) => [ids['-'], READ.indexOf(question), 5]),
    ]),
    ...['gate', 'up'].map((name) => matrix(`layers.0.mlp.${name}_proj`, 1, WIDTH)),
    matrix('layers.0.mlp.down_proj', WIDTH, 1),
    ...['layers.0.input_layernorm', 'layers.0.post_attention_layernorm', 'norm'].map((name) => gain(name, WIDTH)),
  ];
  await writeTensors(join(model, 'model.safetensors'), tensors, {});
});

/** A letter of the other family stands outside the needle, so only the question says which to read. */
const family = (letters) =>
  letters.map((letter) => {
    const before = `.${READ[(letter + 4) % 8]}${'.'.repeat(3 + 2 * letter)}`;
    const text = `${before}#${READ[letter]}${'.'.repeat(20)}${letter < 4 ? '?' : '!'}`;
    return {
      tokens: [...text].map((character) => ids[character]),
      needle: [before.length, before.length + 2],
      answer: ANSWERS[letter],
    };
  });

const study = (rows, stages) =>
  runStudy({
    adapter: onnx(),
    model,
    threads: 1,
    benchmark: trials(),
    data: scratchFile('trials.json', JSON.stringify(rows)),
    maxNewTokens: 1,
    out: scratchFolder(),
    ...stages,
  });

test('wu finds the copier, locos and patching both writers, and attention all three', async () => {
  const { run, scores } = await study(family(range(0, 8)), {
    detection: { scorers: [wu(), locos(), causal(), attention()] },
  });
  const found = Object.values(scores).map((heads) =>
    heads
      .filter(({ score }) => score > 0.05)
      .map(formatHead)
      .join(),
  );
  expect([run.trials.passed, ...found]).toEqual([8, '0-0', '0-0,0-1', '0-0,0-1', '0-0,0-1,0-2']);
  // Each writer adds a logit of 10 in its half of the trials.
  expect(scores.locos[1].score).toBeCloseTo(5, 2);
});

test('knockout finds both writers and not the watcher', async () => {
  const { scores } = await study(family(range(0, 8)), { detection: { scorers: [knockout()] } });
  expect(scores.knockout.map(({ score }) => score > 1)).toEqual([true, true, false, false]);
});

test.each([queryMean(), queryZero(), outputMean(), outputZero(), needleKnockout()])(
  'under $name, each writer breaks only its own family, and the watcher nothing',
  async (engine) => {
    const files = range(0, 3).map((head) => scratchFile(`head${head}.json`, JSON.stringify({ [`0-${head}`]: [1] })));
    const accuracies = [];
    for (const letters of [range(0, 4), range(4, 8)]) {
      const { rows } = await study(family(letters), {
        evaluation: { ablation: { engine, files, ks: [1], controls: [] } },
      });
      accuracies.push(rows.slice(2).map(({ metrics, mode }) => mode === engine.name && metrics.accuracy.mean));
    }
    expect(accuracies).toEqual([
      [0, 1, 1],
      [1, 0, 1],
    ]);
  },
);
