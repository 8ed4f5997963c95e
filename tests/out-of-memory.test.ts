import { mapOutcomes, range, shuffled } from '@locos/core';
import { OutOfMemory } from '@locos/transformer';
import { expect, test } from 'vitest';
import { traitsIn } from '../packages/model-cuda/src/traits';
import { readArchitecture } from '../packages/transformer/src/checkpoint/architecture';
import { planMemory } from '../packages/transformer/src/model/memory-plan';
import { tinyCheckpoint } from './support/fixtures';
import { createTestBackend, loadModel } from './support/models';

const prefix = range(0, 30);
const zero = (head) => [{ site: 'q', layer: 1, heads: [head], from: 0, put: { vector: new Float32Array(8) } }];
const requests = range(0, 4).flatMap((seed) =>
  [[], zero(0), zero(1)].map((interventions) => ({
    tokens: [...prefix, ...shuffled(range(40, 60), seed)],
    interventions,
    continuation: { kind: 'greedy', maxTokens: 3, stop: 'turn' },
    watch: { sites: ['pattern'], from: 40 },
  })),
);

/** Runs them on a device that has room to attend from only so many queries, and to tap only so many positions. */
async function runWithRoomFor(queries, positions) {
  const refused = { attend: 0, pattern: 0 };
  const refuse = (call) => {
    refused[call]++;
    throw new OutOfMemory();
  };
  async function createBackend() {
    const backend = await createTestBackend();
    const attention = (shape) => {
      const kernels = backend.attention(shape);
      return {
        ...kernels,
        attend: (rows, ...rest) => (rows.length > queries * 32 ? refuse('attend') : kernels.attend(rows, ...rest)),
        pattern: (rows, ...rest) => (rows.length > positions * 32 ? refuse('pattern') : kernels.pattern(rows, ...rest)),
      };
    };
    return { ...backend, attention };
  }
  const model = await loadModel(tinyCheckpoint('olmo2'), { createBackend });
  const take = async ({ steps, read }) => {
    const [{ values }] = await read([{ site: 'pattern', positions: range(40, 50), keys: { kind: 'top', count: 2 } }]);
    return { steps, values };
  };
  return { refused, results: await mapOutcomes(model, requests, take, { prefix }).finally(model.close) };
}

test('a device that runs out of memory gets smaller batches, and every request keeps its result', async () => {
  const { results } = await runWithRoomFor(Infinity, Infinity);
  const [fewQueries, fewPositions] = [await runWithRoomFor(70, Infinity), await runWithRoomFor(Infinity, 3)];
  expect(results).toHaveLength(12);
  expect(Math.min(fewQueries.refused.attend, fewPositions.refused.pattern)).toBeGreaterThan(0);
  expect(fewQueries.results).toEqual(results);
  expect(fewPositions.results.map(({ steps }) => steps)).toEqual(results.map(({ steps }) => steps));
  fewPositions.results.forEach(({ values }, index) => {
    expect([...values]).toEqual([...results[index].values].map((value) => expect.closeTo(value, 5)));
  });
});

test('with no room for one prompt, the error says what to do', () =>
  expect(runWithRoomFor(10, Infinity)).rejects.toThrow(/no room even for one prompt.*`lengths`/));

test("Qwen3-32B's 65.5 GB of bf16 weights leave an 80 GB card room for 16,000 tokens, and in fp32 they do not", () => {
  const sizes = { hidden_size: 5120, intermediate_size: 25_600, num_hidden_layers: 64, vocab_size: 151_936 };
  const heads = { num_attention_heads: 64, num_key_value_heads: 8, head_dim: 128 };
  const architecture = readArchitecture({ model_type: 'qwen3', ...sizes, ...heads }, 'Qwen3-32B');
  const card = (precision) => ({ precision, traits: traitsIn(precision) });
  const plan = (precision) => planMemory(architecture, { longestSequence: 16_000 }, card(precision), 80e9);
  const { bytes, limits } = plan('bf16');
  expect(65.5e9 + limits.cacheRows * 262_144).toBeLessThan(80e9);
  expect(limits.cacheRows).toBeGreaterThan(16_000);
  expect(bytes).toBeLessThan(80e9);
  expect(() => plan('fp32')).toThrow('`precision: bf16`');
});

test.each([{ hidden_size: 36 }, { intermediate_size: 12 }, { head_dim: 12 }, { head_dim: 264 }])(
  'a model with %j is refused by a backend that says it cannot run it',
  (change) => {
    const sizes = { hidden_size: 32, intermediate_size: 8, num_hidden_layers: 1, vocab_size: 9, head_dim: 256 };
    const plan = (config) =>
      planMemory(
        readArchitecture({ model_type: 'llama', num_attention_heads: 1, ...config }, 'A model'),
        { longestSequence: 10 },
        { device: 'card', precision: 'bf16', traits: traitsIn('bf16') },
        1e9,
      );
    expect(plan(sizes).residency.layers).toBe(1);
    expect(() => plan({ ...sizes, ...change })).toThrow('card needs widths that are multiples of 8');
  },
);
