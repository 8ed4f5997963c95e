import { type CommandRecord, hashOf } from '@locos/core';
import { readTextFile } from '@locos/core/internal';
import type { StudyPart, StudySettings } from '@locos/runner';
import type { StudyOptions } from '../../command-line/study-options';
import { loadPlugins } from '../../plugins/load-plugins';
import type { Output } from '../output';
import { studySettings, typedConfig } from './settings';

/** They differ between the shards of one study, or say only where and how to show it. */
const UNRECORDED = ['device', 'threads', 'memory', 'shard', 'out', 'json'];

export async function recordCommand(name: string, options: StudyOptions, configPath?: string): Promise<CommandRecord> {
  const recorded = Object.entries({ ...options, ...typedConfig(options) }).filter(
    ([option]) => !UNRECORDED.includes(option),
  );
  const config =
    configPath === undefined ? undefined : { path: configPath, fingerprint: hashOf(await readTextFile(configPath)) };
  return { name, options: Object.fromEntries(recorded), config };
}

/** From a command's options to a study that is ready to run. */
export async function prepareStudy(
  part: StudyPart,
  options: StudyOptions,
  { onEvent }: Output,
): Promise<StudySettings> {
  const plugins = await loadPlugins(options);
  const command = await recordCommand(part, options, plugins.config?.path);
  return { ...studySettings(part, options, plugins), command, onEvent };
}
