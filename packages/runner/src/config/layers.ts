import { mergeOptions } from '../settings';
import type { ExperimentConfig, StudyConfig } from './schema';

function given<T extends object>(values: T = {} as T): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;
}

/** What `over` sets for a whole experiment also replaces what `base` set for its evaluation alone. */
export function overlay<T extends ExperimentConfig>(base: T, over: Partial<T>): T {
  const { lengths, depths, maxNewTokens } = over;
  const set = mergeOptions(base.evaluation?.set, over.set, over.evaluation?.set);
  const evaluation = {
    ...base.evaluation,
    ...given({ lengths, depths, maxNewTokens }),
    ...given(over.evaluation),
    set,
  };
  return { ...base, ...given(over), set: mergeOptions(base.set, over.set), evaluation };
}

/** Later configs win, key by key and experiment by experiment. */
export function mergeConfigs(...configs: StudyConfig[]): StudyConfig {
  return configs.reduce((base, over) => {
    const experiments = { ...base.experiments };
    for (const [name, experiment] of Object.entries(over.experiments ?? {}))
      experiments[name] = overlay(experiments[name] ?? {}, experiment);
    return { ...overlay(base, over), experiments };
  });
}
