import { mapValues } from '@locos/core/internal';
import { mergeOptions } from '../settings';
import type { ExperimentConfig, StudyConfig } from './schema';

function given<T extends object>(values: T = {} as T): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;
}

/** What `over` sets for a whole experiment also replaces what `base` set for its evaluation alone. */
export function overlay<T extends ExperimentConfig>(base: T, over: Partial<T>): T {
  const { lengths, depths, limit, maxNewTokens } = over;
  const set = mergeOptions(base.evaluation?.set, over.set, over.evaluation?.set);
  const evaluation = {
    ...base.evaluation,
    ...given({ lengths, depths, maxNewTokens }),
    ...(limit && { limit: undefined }),
    ...given(over.evaluation),
    set,
  };
  return {
    ...base,
    ...(limit && { evalLimit: undefined }),
    ...given(over),
    set: mergeOptions(base.set, over.set),
    evaluation,
  };
}

/** An experiment under the options that hold for a whole study, so that one of them cuts all of it down. */
export function reachedBy(experiment: ExperimentConfig, study: StudyConfig): ExperimentConfig {
  const { lengths, depths, limit, evalLimit, maxNewTokens, answers, k, mode, control, controlSeeds } = study;
  // Its own benchmark may have no filler, and so take no lengths.
  const isGridded = !experiment.benchmark || experiment.lengths || experiment.depths || experiment.evaluation?.lengths;
  const named = Object.keys(mergeOptions(experiment.set, experiment.evaluation?.set));
  return overlay(experiment, {
    ...(isGridded && { lengths, depths }),
    ...{ limit, evalLimit, maxNewTokens, answers, k, mode, control, controlSeeds },
    set: Object.fromEntries(Object.entries(study.set ?? {}).filter(([plugin]) => named.includes(plugin))),
    consensus: experiment.consensus && k && { ...experiment.consensus, k },
  });
}

/** A config under a command line's options, which reach its further experiments too. */
export function overrideConfig(config: StudyConfig, options: StudyConfig): StudyConfig {
  const experiments = mapValues(config.experiments ?? {}, (experiment) => reachedBy(experiment, options));
  return mergeConfigs({ ...config, experiments }, options);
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
