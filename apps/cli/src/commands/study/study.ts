import { runStudy } from '@locos/runner';
import { loadPlugins } from '../../plugins/load-plugins';
import type { Task } from '../../protocol';
import type { Output } from '../command';
import { showResults } from '../pages/show-results';
import type { StudyOptions } from './options';
import { studySettings } from './settings';

export async function perform({ command, options }: Task<StudyOptions>, output: Output): Promise<void> {
  const settings = studySettings(command, options, await loadPlugins(options));
  await showResults(await runStudy({ ...settings, onEvent: output.onEvent }), { command, out: settings.out }, output);
}
