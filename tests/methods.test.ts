import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { needleKnockout, outputMean, outputZero, streaming } from '@locos/ablation';
import { promptMeans } from '@locos/ablation/internal';
import { ACTIVATION_SITES } from '@locos/core';
import { concatRows } from '@locos/core/internal';
import { readHeader, readValues } from '@locos/safetensors';
import { contrastive, observationWindow, qrhead } from '@locos/scorer-attention';
import { causal, knockout } from '@locos/scorer-causal';
import { dla, fitLens, locos, locosLens, locosNormed } from '@locos/scorer-locos';
import { headkv } from '@locos/scorer-wu';
import { beforeAll, describe, expect, test } from 'vitest';
import { FIXTURES, floats, readJson, relativeError, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { loadModel, openModel, runAll } from './support/models';
import { scoreWith } from './support/parity';

describe.each(readdirSync(join(FIXTURES, 'methods')).map((file) => parse(file).name))('on a tiny %s', (family) => {
  const expected = readJson(FIXTURES, 'methods', `${family}.json`);
  const { prompt, output, needle, question, substitutes } = expected;
  const lens = join(scratchFolder(), 'lens.safetensors');
  let [model, outcome, context] = [];

  beforeAll(async () => {
    await fitLens({ model: await openModel(tinyCheckpoint(family)), ...expected.lens, out: lens });
    model = await loadModel(tinyCheckpoint(family), { limits: { blockSize: 23 } });
    const watch = { sites: [...ACTIVATION_SITES, 'pattern', 'contribution'], from: question[0] };
    [outcome] = await runAll(model, [
      { tokens: prompt, continuation: { kind: 'forced', tokens: output }, watch, logits: output },
    ]);
    context = {
      trial: {
        id: 'story',
        tokens: prompt,
        spans: { evidence: [needle], question: [question] },
        item: { answers: ['Mira'], substitutes },
        gold: { tokens: output.slice(0, 3) },
      },
      steps: outcome.steps,
      answerSteps: expected.answerSteps.map((step) => outcome.steps[step]),
      model: { ...model, run: outcome.run },
    };
  });

  const expectClose = (actual, name) => {
    expect(floats(expected[name]).some((value) => value !== 0)).toBe(true);
    expect(relativeError(actual, floats(expected[name]))).toBeLessThan(1e-4);
  };

  test.each([
    ['dla', dla(), {}],
    ['locos-normed', locosNormed(), {}],
    ['locos-lens', locosLens(), { file: lens }],
    ['window', observationWindow(), {}],
    ['headkv', headkv(), {}],
    ['qrhead', qrhead(), {}],
    ['qrhead-plain', qrhead(), { baseline: 'none' }],
    ['contrastive', contrastive(), { floor: 0 }],
    ['contrastive-mass', contrastive(), { top: 0, floor: 0, scale: 'raw' }],
    ['contrastive-short', contrastive(), { others: 8, floor: 0, scale: 'raw' }],
    ...['remove', 'scramble'].flatMap((corruption) =>
      ['logit-diff', 'log-prob'].map((metric) => [`${corruption} ${metric}`, causal(), { corruption, metric }]),
    ),
  ])('%s matches transformers', async (name, scorer, set) => {
    expectClose((await scoreWith(scorer, outcome, context, set)).score, name);
  });

  test.each([knockout(), causal()])('$name scores the first digit of " 4439", and not the space', async (scorer) => {
    const tokens = expected.spaced;
    expect(model.tokenizer.decode(tokens.slice(0, 1))).toBe(' ');
    const [{ steps }] = await runAll(model, [{ tokens: prompt, continuation: { kind: 'forced', tokens } }]);
    const spaced = { ...context, trial: { ...context.trial, gold: { tokens } }, steps, answerSteps: steps };
    expectClose((await scoreWith(scorer, outcome, spaced)).score, `spaced ${scorer.name}`);
  });

  test("locos keeps its terms, and the sizes of what comes from the answer's own token and from others", async () => {
    const terms = await scoreWith(locos(), outcome, context);
    expect(terms.needle.map((value, head) => value - terms['off-needle'][head])).toEqual(terms.score);
    for (const name of ['answer-size', 'other-size']) expectClose(terms[name], name);
  });

  test('a fitted lens is the ridge regression', () => {
    for (const part of ['weight', 'bias']) {
      const tensors = readHeader(lens).tensors.filter(({ name }) => name.endsWith(part));
      expectClose(
        concatRows(tensors.map((tensor) => readValues(tensor, 0, tensor.shape[0] * (tensor.shape[1] ?? 1)))),
        `lens-${part}`,
      );
    }
  });

  test.each([outputMean(), outputZero(), needleKnockout(), streaming()])(
    '$name matches transformers',
    async (engine) => {
      const { shape } = model;
      const [means] = await promptMeans(model, 'z', [prompt]);
      const interventions = engine.interventions({
        heads: expected.heads.map(([layer, head]) => ({ layer, head })),
        shape,
        meanOf: ({ layer, head }) =>
          means.subarray((layer * shape.heads + head) * shape.headDim).subarray(0, shape.headDim),
        spans: { evidence: [needle], question: [question] },
        length: prompt.length,
        options: { sink: 3, recent: 7 },
      });
      const continuation = { kind: 'greedy', maxTokens: 4, stop: 'turn' };
      const [{ steps }] = await runAll(model, [{ tokens: prompt, continuation, interventions }], {
        prefix: prompt.slice(0, -5),
      });
      expect(steps.map(({ token }) => token)).toEqual(expected[engine.name].tokens);
      expect(
        relativeError(
          steps.map(({ logProb }) => logProb),
          expected[engine.name].logProbs,
        ),
      ).toBeLessThan(1e-4);
    },
  );

  test('a scorer leaves out a trial that it cannot score', async () => {
    const unlike = {
      ...context,
      trial: { ...context.trial, item: { answers: ['Mira'], substitutes: ['Bartholomew'] } },
    };
    expect(await scoreWith(causal(), outcome, unlike, { corruption: 'scramble' })).toBeNull();
    expect(await scoreWith(contrastive(), outcome, context, { floor: 100 })).toBeNull();
  });

  test('the permutation filter only ever zeroes a head', async () => {
    const set = { top: 0, floor: 0, scale: 'raw' };
    const [plain, filtered] = await Promise.all(
      [0, 100].map((permutations) => scoreWith(contrastive(), outcome, context, { ...set, permutations })),
    );
    expect(filtered.score.every((score, head) => score === 0 || score === plain.score[head])).toBe(true);
    expect(filtered.score).not.toEqual(plain.score);
  });

  test("another model's lens is refused", async () => {
    const other = { ...context, model: { ...model, fingerprints: { weights: 'other' } } };
    await expect(scoreWith(locosLens(), outcome, other, { file: lens })).rejects.toThrow('fitted on another model');
  });
});
