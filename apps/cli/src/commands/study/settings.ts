import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { mapValues, validate } from '@locos/core';
import {
  configSchema,
  type ExperimentConfig,
  overrideConfig,
  pluginsOf,
  resolveConfig,
  type StudyConfig,
  type StudyPart,
  type StudySettings,
} from '@locos/runner';
import type { Plugins } from '../../plugins/load-plugins';

/** A config file's paths are relative to its own folder. */
function fileConfig({ config }: Plugins): StudyConfig {
  if (!config) return {};
  const beside = (path: string): string => (isAbsolute(path) ? path : join(dirname(config.path), path));
  const located = <T extends ExperimentConfig>({ data, calibration, heads, ...rest }: T): T =>
    ({
      ...rest,
      data: data && beside(data),
      calibration: calibration && beside(calibration),
      heads: heads?.map(beside),
    }) as T;
  const { model, out, experiments = {}, ...rest } = validate(configSchema, config.settings, config.path);
  return {
    ...located(rest),
    model: model && existsSync(beside(model)) ? beside(model) : model,
    out: out && beside(out),
    experiments: mapValues(experiments, located),
  };
}

/** The config file, with the command line's options over it. */
export function configOf(options: object, plugins: Plugins): StudyConfig {
  const typed = Object.entries(options).filter(([name]) => name in configSchema.shape);
  return overrideConfig(fileConfig(plugins), validate(configSchema, Object.fromEntries(typed), 'The options'));
}

/** A config file serves many commands, so it may hold options of plugins that this one does not use. */
export function withoutIdleOptions<T extends Pick<StudyConfig, 'set'>>(
  settings: T,
  used: { name: string }[],
  typed: StudyConfig,
  plugins: Plugins,
): T {
  const { adapters, scorers, engines, benchmarks } = plugins;
  const names = (list: { name: string }[]): string[] => list.map(({ name }) => name);
  const idle = names([...adapters, ...scorers, ...engines, ...benchmarks]).filter(
    (name) => !names(used).includes(name) && !typed.set?.[name],
  );
  return {
    ...settings,
    set: Object.fromEntries(Object.entries(settings.set ?? {}).filter(([name]) => !idle.includes(name))),
  };
}

export function studySettings(part: StudyPart, options: StudyConfig, plugins: Plugins): StudySettings {
  const settings = resolveConfig(configOf(options, plugins), plugins, part);
  return withoutIdleOptions(settings, pluginsOf(settings), options, plugins);
}
