import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { mapValues } from '@locos/core/internal';
import {
  type ExperimentConfig,
  type ModelChoice,
  resolveConfig,
  type StudyConfig,
  type StudyPart,
  type StudySettings,
} from '@locos/runner';
import { overrideConfig, parseConfig, pluginsOf, resolveModel } from '@locos/runner/internal';
import { OPTIONS } from '@locos/runner/options';
import type { StudyOptions } from '../../command-line/study-options';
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
  const { model, out, experiments = {}, ...rest } = parseConfig(config.settings, config.path);
  return {
    ...located(rest),
    model: model && existsSync(beside(model)) ? beside(model) : model,
    out: out && beside(out),
    experiments: mapValues(experiments, located),
  };
}

/** Those of a command's options that describe a study, checked. */
export function typedConfig(options: object): StudyConfig {
  return parseConfig(Object.fromEntries(Object.entries(options).filter(([name]) => name in OPTIONS)));
}

/** The config file, with the command line's options over it. */
export function configOf(options: StudyOptions, plugins: Plugins): StudyConfig {
  return overrideConfig(fileConfig(plugins), typedConfig(options));
}

export function modelSettings(options: StudyOptions, plugins: Plugins): ModelChoice {
  return resolveModel(configOf(options, plugins), plugins);
}

/** A config file serves many commands, so it may hold options of plugins that this one does not use. */
export function withoutIdleOptions<T extends Pick<StudyConfig, 'set'>>(
  settings: T,
  used: { name: string }[],
  typed: StudyOptions,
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

export function studySettings(part: StudyPart, options: StudyOptions, plugins: Plugins): StudySettings {
  const settings = resolveConfig(configOf(options, plugins), plugins, part);
  return withoutIdleOptions(settings, pluginsOf(settings), options, plugins);
}
