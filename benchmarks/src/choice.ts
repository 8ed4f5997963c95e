// Usage: choice.js [MODEL] [LENGTH]. What scoring the rivals adds to a sweep on `starter`.
import { join } from 'node:path';
import { DEFAULT_MODEL } from '@locos/runner/internal';
import { type Benchmark, onnx, queryZero, range, runStudy, starter } from 'locos';
import { servedBy } from './adapter';
import { describeMachine, inScratchFolder, timed } from './measure';

const ROUNDS = 4;
const [model = DEFAULT_MODEL, length] = process.argv.slice(2);
const grid = length ? { lengths: [Number(length)], depths: [50] } : {};

function withoutRivals(benchmark: Benchmark): Benchmark {
  const load: Benchmark['load'] = async (...args) => (await benchmark.load(...args)).map(({ rivals, ...item }) => item);
  return { ...benchmark, load };
}

const loaded = await (await onnx().open({ model }, {})).load({ longestSequence: Number(length ?? 200) + 8 });
for await (const _ of loaded.run([{ tokens: [1], continuation: { kind: 'forced', tokens: [1] } }]));
const listed = range(0, 5).map((head) => ({ layer: loaded.shape.layers - 1 - head, head }));
const ablation = { engine: queryZero(), listed, controls: ['random', 'layer-matched'] as const, controlSeeds: 2 };
const ways = [starter(), withoutRivals(starter())];
const seconds = [0, 0];

// The two take turns, and turns at going first, so that a machine whose speed drifts treats them alike.
await inScratchFolder(async (folder) => {
  for (const seed of range(0, ROUNDS)) {
    for (const way of seed % 2 === 0 ? [0, 1] : [1, 0]) {
      const study = { ...grid, model, seed, benchmark: ways[way], out: join(folder, `${way}-${seed}`) };
      const evaluation = { limit: length ? 2 : 16, ablation };
      seconds[way] += await timed(() => runStudy({ ...study, adapter: servedBy(loaded), evaluation }));
    }
  }
});
console.log(`${model}; ${describeMachine()}`);
console.log(
  `with rivals / without: ${(seconds[0] / seconds[1]).toFixed(3)} (${seconds.map(Math.round).join(' s / ')} s)`,
);
await loaded.close();
