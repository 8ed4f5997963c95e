// Usage: gpu.js --data NOLIMA --tokenizer FOLDER [--scale X] [LINE...]
// Times each line of work on a card, here and in baseline.py, on random weights in Qwen3-8B's shape.
import { copyFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createCudaBackend } from '@locos/model-cuda';
import { pick } from '@locos/runner/internal';
import {
  loadPlugins,
  mapOutcomes,
  resolveConfig,
  runStudy,
  type StudyConfig,
  type StudyPart,
  type StudyResults,
  sum,
} from 'locos';
import { servedBy } from './adapter';
import { linesOf } from './gpu/lines';
import { cublasRate, prefillRate } from './gpu/prefill';
import { describeMachine, inScratchFolder, timed } from './measure';
import { QWEN3, writeRandomCheckpoint } from './random-checkpoint';
import { timeBaseline, type Workload } from './speed/baseline';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: 'string', default: join(process.env.LOCOS_TEST_DATA ?? '.', 'nolima') },
    tokenizer: { type: 'string', default: '.' },
    scale: { type: 'string', default: '1' },
  },
});
const scale = Number(values.scale);
const plugins = await loadPlugins({});

await inScratchFolder(async (folder) => {
  const model = join(folder, 'model');
  await mkdir(model);
  await writeRandomCheckpoint(model, QWEN3['8b']);
  for (const file of ['tokenizer.json', 'tokenizer_config.json'])
    await copyFile(join(values.tokenizer, file), join(model, file));

  // One loaded model serves every line, as it would the stages of a study.
  const started = performance.now();
  const cuda = pick(plugins.adapters, 'cuda', '--adapter');
  const handle = await cuda.open({ model, onNote: console.log }, {});
  const loaded = await handle.load({ longestSequence: 5100 * scale });
  await mapOutcomes(loaded, [{ tokens: [1], continuation: { kind: 'forced', tokens: [1] } }], () => {});
  const loading = (performance.now() - started) / 1000;
  const adapter = servedBy(loaded, cuda);
  const perform = (part: StudyPart, config: StudyConfig): Promise<StudyResults> =>
    runStudy({ ...resolveConfig(config, plugins, part), adapter });
  console.log(`${loaded.fingerprints.engine}; ${describeMachine()}\nloading: ${loading.toFixed(1)} s, goal under 5 s`);

  const lines = await linesOf({ model, tokenizer: handle.tokenizer, data: values.data, folder, plugins, scale });
  const names = positionals.length > 0 ? positionals : [...Object.keys(lines), 'prefill'];
  const done: { name: string; seconds: number; workloads: Workload[] }[] = [];
  for (const name of names.filter((name) => name in lines)) {
    const { part, config, before, baseline } = lines[name];
    if (before) await perform('detect', before);
    let results!: StudyResults;
    const seconds = await timed(
      async () => (results = await perform(part, { ...config, out: join(folder, `out-${name}`) })),
    );
    console.log(`${name} took ${seconds.toFixed(1)} s`);
    done.push({ name, seconds, workloads: await baseline(results) });
  }
  if (names.includes('prefill')) {
    const ours = await prefillRate(loaded, QWEN3['8b'], 4000 * scale);
    const backend = await createCudaBackend();
    const bare = await cublasRate(backend).finally(backend.close);
    const rates = `${(ours / 1e12).toFixed(0)} of ${(bare / 1e12).toFixed(0)} TFLOP/s`;
    console.log(`prefill: ${((100 * ours) / bare).toFixed(0)}% of cuBLAS, floor 70% (${rates})`);
  }
  await loaded.close();
  if (done.length === 0) return;

  const { each, loading: theirLoading } = await timeBaseline(
    model,
    'bfloat16',
    done.flatMap(({ workloads }) => workloads),
    'cuda',
  );
  const inSeconds = (seconds: number): string => `${seconds.toFixed(1)} s`;
  const rows = done.map(({ name, seconds, workloads }) => {
    const theirs = theirLoading + sum(each.splice(0, workloads.length));
    const ours = loading + seconds;
    const row = {
      'their steps': workloads.map(({ steps, times = 1 }) => Math.round(steps.length * times)).join(' + '),
      transformers: inSeconds(theirs),
      locos: inSeconds(ours),
      ratio: Number((theirs / ours).toFixed(2)),
      floor: lines[name].floor,
    };
    return [name, row];
  });
  console.log(`Each time includes its side's loading: ours ${inSeconds(loading)}, theirs ${inSeconds(theirLoading)}.`);
  console.table(Object.fromEntries(rows));
});
