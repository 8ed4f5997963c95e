import { queryMean, queryZero } from '@locos/ablation';
import { promptMeans } from '@locos/ablation/internal';
import { mean, range } from '@locos/core';
import { attention } from '@locos/scorer-attention';
import { locos } from '@locos/scorer-locos';
import { wu } from '@locos/scorer-wu';
import { expect } from 'vitest';
import { floats, relativeError } from './fixtures';
import { runAll } from './models';

/** A scorer's score and terms on one outcome. */
export async function scoreWith(scorer, outcome, scored, set = {}) {
  const context = { ...scored, options: scorer.options.parse(set) };
  await scorer.prepare?.(context);
  const { observe } = scorer;
  const result = await (observe
    ? observe.reduce(await outcome.read(observe.taps(context)), context)
    : scorer.probe(context));
  return result instanceof Float32Array ? { score: result } : result;
}

/** Runs what the Python oracle ran, and returns our error in each tensor and our greedy tokens under each condition. */
export async function compareWithOracle(model, expected) {
  const { prompt, answer, needle, stride } = expected;
  const { shape } = model;
  const every = (step, count) => range(0, count).filter((index) => index % step === 0);
  const [forced] = await runAll(model, [
    {
      tokens: prompt,
      continuation: { kind: 'forced', tokens: answer },
      logits: every(stride ** 2, shape.vocabulary),
      watch: { sites: ['pattern', 'contribution', 'resid'], from: prompt.length - 1 },
    },
  ]);
  const { steps } = forced;
  const positions = steps.map(({ position }) => position);
  const [pattern, resid] = await forced.read([
    { site: 'pattern', positions, keys: { kind: 'whole' } },
    { site: 'resid', positions: positions.slice(-1) },
  ]);
  const layerOf = (reading, step, layer) => {
    const start = reading.offset(step, { layer, head: 0 });
    return [...reading.values.subarray(start, start + reading.shape.heads * reading.shape.width)];
  };
  const channels = every(stride, shape.hidden);
  const errors = {
    logits: relativeError(
      steps.flatMap(({ logits }) => logits),
      floats(expected.logits),
    ),
    pattern: relativeError(
      steps.flatMap((_, step) => every(stride, shape.layers).flatMap((layer) => layerOf(pattern, step, layer))),
      floats(expected.pattern),
    ),
    // Layer by layer, each against its own scale.
    resid: Math.max(
      ...range(0, shape.layers).map((layer) =>
        relativeError(
          layerOf(resid, 0, layer).filter((_, channel) => channel % stride === 0),
          floats(expected.resid).subarray(layer * channels.length, (layer + 1) * channels.length),
        ),
      ),
    ),
  };
  const context = { trial: { tokens: prompt, spans: { evidence: [needle] } }, steps, answerSteps: steps, model };
  for (const scorer of [locos(), attention(), wu()]) {
    errors[scorer.name] = relativeError(
      (await scoreWith(scorer, forced, context)).score,
      floats(expected[scorer.name]),
    );
  }

  const [means] = await promptMeans(model, 'q', [prompt]);
  const ablation = {
    heads: expected.heads.map(([layer, head]) => ({ layer, head })),
    shape,
    meanOf: ({ layer, head }) =>
      means.subarray((layer * shape.heads + head) * shape.headDim).subarray(0, shape.headDim),
  };
  const conditions = [['greedy', []], ...[queryMean(), queryZero()].map((e) => [e.name, e.interventions(ablation)])];
  const continuation = { kind: 'greedy', maxTokens: 4, stop: 'turn' };
  const outcomes = await runAll(
    model,
    conditions.map(([, interventions]) => ({ tokens: prompt, continuation, interventions })),
  );
  const tokens = {};
  conditions.forEach(([name], index) => {
    tokens[name] = outcomes[index].steps.map(({ token }) => token);
    errors[name] = relativeError(
      outcomes[index].steps.map(({ logProb }) => logProb),
      expected[name].logProbs,
    );
  });
  return { errors, tokens };
}

/** Compares a model in bf16 with the oracle, and closes it. `theirs` has the errors of transformers' own bf16. */
export async function expectNoWorseInBf16(model, expected, theirs) {
  const { errors } = await compareWithOracle(model, expected);
  await model.close();
  expect(model.precision).toBe('bf16');
  const report = Object.keys(theirs).map(
    (name) => `${name} ${errors[name].toPrecision(2)} / ${theirs[name].toPrecision(2)}`,
  );
  console.log(`bf16, ours / transformers': ${report.join(', ')}`);
  // A tensor's worst value is partly luck, and now and then lies above theirs. benchmarks/README.md has the count.
  const ratios = Object.keys(theirs).map((name) => errors[name] / theirs[name]);
  expect(Math.max(errors.logits / theirs.logits, mean(ratios))).toBeLessThanOrEqual(1);
}
