// A backend with `free` is told when each KV block and kept array has lost its last owner.
import { mapOutcomes, range, shuffled } from '@locos/core';
import { OutOfMemory } from '@locos/transformer';
import { expect, test } from 'vitest';
import { tinyCheckpoint } from './support/fixtures';
import { freeingBackend } from './support/freeing-backend';
import { loadModel, runAll } from './support/models';

const LAYERS = 3;
const limits = { blockSize: 16, runningRequests: 2, carriedRows: 0 };
const checkpoint = tinyCheckpoint('olmo2');
const prefix = range(0, 40);
const zero = [{ site: 'q', layer: 1, heads: [1], from: 0, put: { vector: new Float32Array(8) } }];
const requestsFor = (count, maxTokens = 6) =>
  range(0, count).flatMap((seed) =>
    [[], zero].map((interventions) => ({
      tokens: [...prefix.slice(0, 35), 100 + seed, ...shuffled(range(40, 52), seed)],
      interventions,
      continuation: { kind: 'greedy', maxTokens, stop: 'turn', draft: [7, 7] },
      watch: { sites: ['resid', 'contribution'], from: 36 },
    })),
  );

async function load(change = (backend) => backend) {
  const { createBackend, ...records } = freeingBackend();
  const model = await loadModel(checkpoint, { limits, createBackend: () => createBackend().then(change) });
  return { model, ...records };
}

/** Everything that can be had of an outcome, a request that goes on from its prompt included. */
async function take(model, requests, { index, steps, read, run }) {
  const positions = range(36, 47 + steps.length);
  const directions = positions.map((position) => Array(LAYERS).fill(model.unembed(position)));
  const readings = await read([
    { site: 'resid', positions },
    { site: 'contribution', positions, directions, keys: { kind: 'whole' } },
  ]);
  const further = { tokens: [...requests[index].tokens, 5], continuation: { kind: 'forced', tokens: [6] } };
  return [
    steps,
    readings.map(({ values }) => Buffer.from(values.buffer).toString('base64')),
    await mapOutcomes({ run }, [further], (one) => one.steps),
  ];
}

const requests = requestsFor(3);
const takeAll = (model) => mapOutcomes(model, requests, (outcome) => take(model, requests, outcome), { prefix });
const expected = await takeAll(await loadModel(checkpoint, { limits }));

test('freeing changes no bit, in a second call on the kept prefix or in calls that overlap', async () => {
  const { model } = await load();
  expect(await takeAll(model)).toEqual(expected);
  expect(await Promise.all([takeAll(model), takeAll(model)])).toEqual([expected, expected]);
});

test('an outcome that is read in time computes nothing again', async () => {
  const { model, counts } = await load();
  const passes = await mapOutcomes(model, requests, async ({ read }) => {
    const before = counts.passes;
    await read([{ site: 'resid', positions: [40] }]);
    return counts.passes - before;
  });
  expect(passes).toEqual(requests.map(() => 0));
});

test('outcomes that are kept give the same bits after their cache has been freed', async () => {
  const { model, held } = await load();
  const outcomes = await runAll(model, requests, { prefix });
  await runAll(model, [{ tokens: [1] }]);
  expect(held.blocks.size).toBe(LAYERS);
  expect(await Promise.all(outcomes.map((outcome) => take(model, requests, outcome)))).toEqual(expected);
  expect(await take(model, requests, outcomes[0])).toEqual(expected[0]);
});

test('so do reads that are begun in time, and awaited later', async () => {
  const { model } = await load();
  const taking = await mapOutcomes(model, requests, (outcome) => [take(model, requests, outcome)], { prefix });
  expect(await Promise.all(taking.flat())).toEqual(expected);
});

test('a cache that could be computed again only in part is not taken for whole', async () => {
  const faults = [];
  const { model } = await load((backend) => {
    const keep = (parts) => faults.pop()?.() ?? backend.memory.keep(parts);
    return { ...backend, memory: { ...backend.memory, keep } };
  });
  const [first] = await runAll(model, requests, { prefix });
  await runAll(model, [{ tokens: [1] }]);
  faults.push(() => {
    throw new OutOfMemory();
  });
  expect((await take(model, requests, first))[1][0]).toEqual(expected[0][1][0]);
  expect(faults).toEqual([]);
});

test('memory does not grow with the number of requests', async () => {
  const peaks = [];
  for (const count of [3, 8]) {
    const { model, counts } = await load();
    const some = requestsFor(count, 1);
    await mapOutcomes(model, some, (outcome) => take(model, some, outcome), { prefix });
    peaks.push([counts.mostBlocks, counts.mostArrays]);
  }
  expect(peaks[1]).toEqual(peaks[0]);
});

test('decoding keeps no array for each step', async () => {
  const { model, held } = await load();
  const continuation = { kind: 'sampled', sampling: { temperature: 100 }, seed: '', maxTokens: 60, stop: 'turn' };
  const [{ steps }] = await runAll(model, [{ tokens: [1, 2], continuation }]);
  expect(steps.length).toBeGreaterThan(30);
  // RoPE's table, and the output of the prompt's last token.
  expect(held.arrays.size).toBe(2);
});

test.each([
  [
    'is abandoned',
    async (model) => {
      for await (const _ of model.run(requests, { prefix })) break;
    },
  ],
  [
    'fails',
    (model) =>
      expect(
        runAll(model, requests, { prefix, onProgress: (share) => expect(share).toBeLessThan(0.5) }),
      ).rejects.toThrow(),
  ],
])('a call that %s owns nothing afterwards', async (_, call) => {
  const { model, held } = await load();
  await call(model);
  expect(held.blocks.size).toBeGreaterThan(LAYERS);
  await runAll(model, [{ tokens: [1] }]);
  expect(held.blocks.size).toBe(LAYERS);
});
