import { queryMean, queryZero } from '@locos/ablation';
import { trials } from '@locos/benchmark-trials';
import { formatHead, mean, sum } from '@locos/core';
import { explain } from '@locos/explain';
import { listTrials } from '@locos/runner';
import { scriptedAdapter, scriptedModel } from '@locos/testkit';
import { expect, test } from 'vitest';
import { relativeError, scratchFile, tinyCheckpoint } from './support/fixtures';
import { openModel } from './support/models';

const ASKED = { context: 'Omar sails. Mira lives by the Louvre.', question: 'Who has been to Paris?' };

function scripted(cue = 'lives') {
  const model = scriptedModel({ head: { layer: 1, head: 2 }, cue });
  return { ...model, load: async () => model };
}

test.each([queryZero(), queryMean()])(
  'the planted head and its token are found, and $name silences it',
  async (engine) => {
    const { answer, heads, tokens, ablations } = await explain(scripted(), {
      ...ASKED,
      ablation: { engine, options: {} },
    });
    expect([answer, heads.map((head) => [formatHead(head), head.score, head.attention])]).toEqual([
      'Mira',
      [['1-2', 20, 1]],
    ]);
    expect(tokens.filter(({ contribution }) => contribution !== 0)).toMatchObject([
      { text: ' Mira', contribution: 20 },
    ]);
    expect(ablations.map(({ heads, answer }) => [heads, answer])).toEqual([
      ['top', ''],
      ['layer-matched', 'Mira'],
    ]);
    // Without the head, all 100,000 tokens are equally likely.
    expect(ablations[0].logProb).toBeCloseTo(-Math.log(100_000));
  },
);

test('it asks exactly as the trials benchmark does', async () => {
  const model = scripted();
  const data = scratchFile('trials.jsonl', JSON.stringify({ ...ASKED, needle: 'Mira', answer: 'Mira' }));
  const { value } = await listTrials(
    { adapter: scriptedAdapter(model), model: '', benchmark: trials(), data },
    'all',
  ).next();
  const asked = [];
  const run = (requests) => {
    asked.push(requests[0].tokens);
    return model.run(requests);
  };
  await explain({ ...model, load: async () => ({ ...model, run }) }, ASKED);
  expect(asked).toEqual([value.tokens]);
});

test("on a real network the tokens' shares add up to the heads', also where a character takes several tokens", async () => {
  const checkpoint = tinyCheckpoint('llama');
  const context = 'Mira 🙂 lives in 東京.';
  const found = await explain(await openModel(checkpoint), { context, question: 'Who?', top: 3, maxNewTokens: 4 });
  expect(found.tokens.map(({ text }) => text).join('')).toBe(context);
  expect(found.tokens.map(({ text }) => text)).toContain('東');
  expect(
    found.steps
      .map(({ text }) => text)
      .join('')
      .trim(),
  ).toBe(found.answer);
  const totals = [
    sum(found.tokens.map(({ contribution }) => contribution)),
    ...found.heads.map(({ shading }) => sum([...shading.contribution])),
  ];
  expect(
    relativeError(totals, [sum(found.scores.map(({ score }) => score)), ...found.heads.map(({ score }) => score)]),
  ).toBeLessThan(1e-4);
  expect(sum(found.tokens.map(({ attention }) => attention))).toBeCloseTo(
    mean(found.scores.map(({ attention }) => attention)),
    5,
  );
});

test.each([
  [{ context: ' \n' }, 'The context is empty'],
  [{ question: '' }, 'The question is empty'],
  [{ context: 'word '.repeat(5000) }, /has 50\d\d tokens .* context of 4096/],
  [{ context: 'word '.repeat(50_000) }, /has 2500\d\d characters/],
])('bad input %# is refused before the weights are loaded', async (change, message) => {
  const handle = { ...scripted(), load: () => Promise.reject(new Error('loaded')) };
  await expect(explain(handle, { ...ASKED, ...change })).rejects.toThrow(message);
});

test('an empty answer is not explained', async () => {
  await expect(explain(scripted('absent'), ASKED)).rejects.toThrow('empty answer');
});
