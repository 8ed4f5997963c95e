// Usage: overhead.js --data NOLIMA [TRIALS...]. Times everything but the model, with one of 5,000 heads that takes no time.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import {
  createReading,
  loadPlugins,
  type Model,
  type ModelHandle,
  type Outcome,
  onnx,
  type Reading,
  type Request,
  resolveConfig,
  runStudy,
  type Tap,
  writeReport,
} from 'locos';
import { servedBy } from './adapter';
import { describeMachine, inScratchFolder, timed } from './measure';
import { SCORERS, SWEEP, spaced } from './speed/workloads';

const GRID = { layers: 50, heads: 100 };
const NOISE = Float32Array.from({ length: 2 ** 20 }, Math.random);

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: 'string', default: join(process.env.LOCOS_TEST_DATA ?? '.', 'nolima') },
    model: { type: 'string', default: 'HuggingFaceTB/SmolLM2-360M-Instruct' },
  },
});

function instantModel({ name, shape: real, tokenizer }: ModelHandle): Model {
  const shape = { ...real, ...GRID, kvHeads: GRID.heads, windows: Array(GRID.layers).fill(null) };
  function read(tap: Tap): Reading {
    const reading = createReading(tap, shape);
    const from = Math.floor(Math.random() * (NOISE.length - reading.values.length));
    reading.values.set(NOISE.subarray(from, from + reading.values.length));
    reading.positions.fill(0);
    return reading;
  }
  function outcomeOf({ tokens, continuation }: Request, index: number): Outcome {
    const said = continuation?.kind === 'forced' ? continuation.tokens : tokens.slice(-3);
    const steps = said.map((token, step) => ({
      position: tokens.length - 1 + step,
      token,
      logProb: -Math.random(),
      logits: [],
    }));
    return { index, steps, text: tokenizer.decode(said), read: async (taps) => taps.map(read) };
  }
  const vector = new Float32Array(shape.hidden);
  return {
    ...{ name, shape, tokenizer, device: 'cpu', precision: 'fp32' },
    fingerprints: { weights: '', config: '', tokenizer: '', template: '', engine: '' },
    estimate: { bytes: 0, secondsPerToken: 1e-6 },
    async *run(requests) {
      yield* requests.map(outcomeOf);
    },
    unembed: () => vector,
    normGains: { afterAttention: [], final: vector },
    close: async () => {},
  };
}

const plugins = await loadPlugins({});
const model = instantModel(await onnx().open({ model: values.model }, {}));
console.log(describeMachine());
for (const trials of positionals.length > 0 ? positionals.map(Number) : [1000, 10_000]) {
  await inScratchFolder(async (out) => {
    const config = {
      ...{ ...values, ...SWEEP, out, benchmark: 'nolima', scorer: SCORERS, answers: 'forced' as const },
      ...{ lengths: spaced(1000, 5000, 25), depths: spaced(0, 100, 10), set: { nolima: { names: 5 } } },
      ...{ limit: trials, evalLimit: trials / 10, mode: 'query-zero' },
    };
    /** When each stage was last heard of. */
    const ends = new Map<string, number>();
    const started = performance.now();
    const study = (): Promise<unknown> =>
      runStudy({
        ...resolveConfig(config, plugins, 'run'),
        adapter: servedBy(model),
        onEvent: (event) => event.type === 'progress' && ends.set(ends.size ? event.stage : 'plan', performance.now()),
      });
    const whole = await timed(study);
    const stages = [...ends].map(([stage, end]) => `${stage} by ${((end - started) / 1000).toFixed(1)}`).join(', ');
    const [resumed, report] = [await timed(study), await timed(() => writeReport(out))];
    const peak = process.resourceUsage().maxRSS / 1e6;
    console.log(`${trials} trials: ${whole.toFixed(1)} s (${stages})`);
    console.log(`  again: ${resumed.toFixed(1)} s; the report: ${report.toFixed(1)} s; ${peak.toFixed(2)} GB`);
  });
}
