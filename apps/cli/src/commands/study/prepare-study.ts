import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf, UserError } from '@locos/core';
import { configure, DEFAULT_SEED, mergeOptions, type StudyPart, type StudySettings } from '@locos/runner';
import { loadPlugins } from '../../plugins/load-plugins';
import type { Output } from '../command';
import { fitWithProgress } from './lens';
import type { StudyOptions } from './options';
import { configOf, studySettings } from './settings';

/** The paper's lens is for one model. For any other, the preset fits one on the benchmark's filler. */
async function withLens(settings: StudySettings): Promise<StudySettings> {
  const { detection, set, benchmark, data, model, out, seed = DEFAULT_SEED } = settings;
  if (!detection?.scorers.some(({ name }) => name === 'locos-lens') || set?.['locos-lens']?.file) return settings;
  const { plugin, options } = configure(benchmark, settings);
  const [{ filler }] = await plugin.load({ side: 'detection', seed, data, count: 1 }, options);
  if (!filler)
    throw new UserError(`${benchmark.name} has no filler to fit a lens on. Give one with --set locos-lens.file=FILE.`);
  const file = join(out, 'lenses', `${hashOf(model, filler.text).slice(0, 12)}.safetensors`);
  if (!existsSync(file)) await fitWithProgress(settings, { text: filler.text, out: file });
  return { ...settings, set: mergeOptions(set, { 'locos-lens': { file } }) };
}

/** From a command's options to a study that is ready to run. */
export async function prepareStudy(
  part: StudyPart,
  options: StudyOptions,
  { onEvent }: Output,
): Promise<StudySettings> {
  const plugins = await loadPlugins(options);
  const config = configOf(options, plugins);
  const settings = { ...studySettings(part, options, plugins, config), onEvent };
  return part === 'run' && config.preset === 'paper' ? withLens(settings) : settings;
}
