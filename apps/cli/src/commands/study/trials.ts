import { listTrials } from '@locos/runner';
import { loadPlugins } from '../../plugins/load-plugins';
import type { Task } from '../../protocol';
import type { Output } from '../command';
import type { StudyOptions } from './options';
import { promptSettings } from './settings';

export async function perform({ options }: Task<StudyOptions>, { print, onEvent }: Output): Promise<void> {
  const { side, limit, json } = options;
  const settings = promptSettings(options, await loadPlugins(options));
  let separator = '[';
  for await (const trial of listTrials({ ...settings, side, limit, onEvent })) {
    await print(`${json ? separator : ''}${JSON.stringify(trial)}`);
    separator = ',';
  }
  if (json) await print(']');
}
