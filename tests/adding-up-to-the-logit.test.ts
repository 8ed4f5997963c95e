import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { mean, range, sum } from '@locos/core';
import { readHeader, readValues } from '@locos/safetensors';
import { locosNormed } from '@locos/scorer-locos';
import { expect, test } from 'vitest';
import { FIXTURES, floats, readJson, tinyCheckpoint } from './support/fixtures';
import { loadModel, runAll } from './support/models';
import { scoreWith } from './support/parity';

/** The biases of the output projections, which no head writes. */
function outputBiases(family) {
  const folder = join(FIXTURES, 'models', family);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.safetensors'))
    .flatMap((file) => readHeader(join(folder, file)).tensors)
    .filter(({ name }) => /(o_proj|attn\.c_proj|attention\.dense)\.bias$/.test(name))
    .map(readValues);
}

test.each(readdirSync(join(FIXTURES, 'models')))(
  "under locos-normed, a tiny %s's heads, MLPs, embedding and biases add up to transformers' logit before any cap",
  async (family) => {
    const { prompt, answer, needle, logits } = readJson(FIXTURES, 'models', family, 'expected.json');
    const model = await loadModel(tinyCheckpoint(family));
    const [position, [token]] = [prompt.length - 1, answer];
    const watch = { sites: ['contribution', 'mlpOut', 'normScale'], from: position };
    const [outcome] = await runAll(model, [
      { tokens: prompt, continuation: { kind: 'forced', tokens: answer }, watch },
    ]);
    const trial = { tokens: prompt, spans: { evidence: [needle] } };
    const { total } = await scoreWith(locosNormed(), outcome, { trial, model, answerSteps: outcome.steps.slice(0, 1) });
    const [mlps, scales] = await outcome.read(['mlpOut', 'normScale'].map((site) => ({ site, positions: [position] })));

    const { layers, hidden } = model.shape;
    const { final, centred, finalBias = [] } = model.normGains;
    const unembedding = model.unembed(token);
    const writes = [
      model.embed(prompt[position], position),
      ...range(0, layers).map((layer) => mlps.values.subarray(layer * hidden, (layer + 1) * hidden)),
      ...outputBiases(family),
    ].map((write) => [...write]);
    const throughNorm = (write) =>
      sum(
        write.map(
          (value, at) => (value - (centred ? mean(write) : 0)) * scales.values.at(-1) * final[at] * unembedding[at],
        ),
      );
    const found =
      sum([...total]) + sum(writes.map(throughNorm)) + sum([...finalBias].map((bias, at) => bias * unembedding[at]));

    const { final_logit_softcapping: cap } = readJson(FIXTURES, 'models', family, 'config.json');
    const logit = floats(logits)[token];
    expect(found).toBeCloseTo(cap ? cap * Math.atanh(logit / cap) : logit, 3);
    expect(Math.abs(sum([...total]))).toBeGreaterThan(0.01);
  },
);
