// Usage: speed.js --data NOLIMA [--model ID] [--scale X] [--library] [--dtype DTYPE] [LINE...]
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
  },
});
const { model, data, library } = values;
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
  console.log(`${model} through the ${library ? 'library' : 'command'}, against ${dtype}; ${describeMachine()}`);
  for (const name of positionals.length > 0 ? positionals : Object.keys(lines)) {
    const { title, floor, part, config, before, baseline } = lines[name];
    if (before) await perform('detect', before, folder);
    const out = join(folder, name);
    const ours = await perform(part, { ...config, out }, folder);
    const workloads = await baseline(await readResults(out));
    // Where nothing can be shared, the floor is set against fp32.
    for (const against of new Set<Dtype>(name === 'unrelated' ? ['float32', dtype] : [dtype])) {
      const { seconds } = await timeBaseline(model, against, workloads);
      const times = `${seconds.toFixed(0)} s in ${against} / ${ours.seconds.toFixed(0)} s`;
      console.log(`${name}: ${title}: ${(seconds / ours.seconds).toFixed(2)}x, floor ${floor} (${times})`);
    }
    if (ours.residentGb) {
      const theirs = await baselineMemory(model, workloads);
      console.log(`  peak memory: ${ours.residentGb.toFixed(2)} GB, against ${theirs.toFixed(2)} in float32`);
    }
  }
});
