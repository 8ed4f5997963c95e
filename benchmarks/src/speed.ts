// Usage: speed.js --data NOLIMA [--model ID] [--scale X] [--precision bf16] [--library] [--dtype DTYPE] [--memory] [LINE...]
// Times each line of work here and in baseline.py, and prints the ratios.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { loadPlugins, readResults, resolveConfig, runStudy, type StudyConfig, type StudyPart } from 'locos';
import { describeMachine, inScratchFolder, measureCommand, timed } from './measure';
import { baselineMemory, type Dtype, fastestDtype, timeBaseline } from './speed/baseline';
import { linesOf } from './speed/lines';

const PASSAGES = fileURLToPath(new URL('./speed/passages.js', import.meta.url));

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: 'string', default: join(process.env.LOCOS_TEST_DATA ?? '.', 'nolima') },
    model: { type: 'string', default: 'HuggingFaceTB/SmolLM2-360M-Instruct' },
    scale: { type: 'string', default: '1' },
    library: { type: 'boolean' },
    dtype: { type: 'string' },
    precision: { type: 'string', default: 'fp32' },
    memory: { type: 'boolean' },
  },
});
const { model, data, library } = values;
const machine = { device: 'cpu', precision: values.precision as StudyConfig['precision'] };
const plugins = await loadPlugins({ plugin: [PASSAGES] });

async function perform(
  part: StudyPart,
  config: StudyConfig,
  folder: string,
): Promise<{ seconds: number; residentGb?: number }> {
  if (library) return { seconds: await timed(() => runStudy(resolveConfig(config, plugins, part))) };
  const file = join(folder, 'study.json');
  await writeFile(file, JSON.stringify({ ...config, plugins: config.benchmark === 'passages' ? [PASSAGES] : [] }));
  return measureCommand([part, '--config', file]);
}

await inScratchFolder(async (folder) => {
  const lines = await linesOf({ model, data, folder, plugins, scale: Number(values.scale) });
  const dtype = (values.dtype as Dtype) ?? (await fastestDtype(model));
  console.log(
    `${model} in ${machine.precision} through the ${library ? 'library' : 'command'}, against ${dtype}; ${describeMachine()}`,
  );
  for (const name of positionals.length > 0 ? positionals : Object.keys(lines)) {
    const { title, part, config, before, baseline } = lines[name];
    if (before) await perform('detect', { ...before, ...machine }, folder);
    const out = join(folder, name);
    const ours = await perform(part, { ...config, ...machine, out }, folder);
    const workloads = await baseline(await readResults(out));
    const { seconds } = await timeBaseline(model, dtype, workloads);
    console.log(
      `${name}: ${title}: ${(seconds / ours.seconds).toFixed(2)}x (${seconds.toFixed(0)} s / ${ours.seconds.toFixed(1)} s)`,
    );
    if (!ours.residentGb) continue;
    const theirs = values.memory ? `, against ${(await baselineMemory(model, workloads)).toFixed(2)} in float32` : '';
    console.log(`  peak memory: ${ours.residentGb.toFixed(2)} GB${theirs}`);
  }
});
