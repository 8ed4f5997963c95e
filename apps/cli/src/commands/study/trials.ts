import { listTrials } from '@locos/runner';
import type { StudyOptions } from '../../command-line/study-options';
import { loadPlugins } from '../../plugins/load-plugins';
import type { Task } from '../../protocol';
import type { Output } from '../output';
import { studySettings, typedConfig, withoutIdleOptions } from './settings';

export async function perform({ options }: Task<StudyOptions>, { print, onEvent }: Output): Promise<void> {
  const [{ side }, { json }] = [typedConfig(options), options];
  const plugins = await loadPlugins(options);
  const study = studySettings('detect', options, plugins);
  const settings = withoutIdleOptions(study, [study.adapter, study.benchmark], options, plugins);
  let separator = '[';
  for await (const trial of listTrials({ ...settings, side, limit: study.detection?.limit, onEvent })) {
    await print(`${json ? separator : ''}${JSON.stringify(trial)}`);
    separator = ',';
  }
  if (json) await print(']');
}
