import { basename, join, resolve } from 'node:path';
import {
  type AblationEngine,
  type Benchmark,
  badSetting,
  type Control,
  type ModelAdapter,
  parseHead,
  type Scorer,
} from '@locos/core';
import { mapValues } from '@locos/core/internal';
import { OPTIONS } from '../options';
import type { AblationSettings, DetectionSettings, Experiment, ModelChoice, StudySettings } from '../settings';
import { paperPreset, withPaperSampling } from './paper-preset';
import { type ExperimentConfig, parseConfig, type StudyConfig } from './schema';

export const DEFAULT_MODEL: string = OPTIONS.model.default;
/** Sized to take minutes on two cores with the default model and `starter`. */
const QUICK = { detection: 60, evaluation: 32, controlSeeds: 8, scorer: 'gradient' };
const UNTIL_STABLE_LIMIT = 1000;

/** What the names in a config are looked up in. */
export interface PluginLists {
  adapters: readonly ModelAdapter[];
  scorers: readonly Scorer[];
  engines: readonly AblationEngine[];
  benchmarks: readonly Benchmark[];
}

/** `run` is the whole study. The others are one stage of its main experiment, with no preset. */
export type StudyPart = 'run' | 'detect' | 'ablate' | 'eval';

export function pick<P extends { name: string }>(choices: readonly P[], name: string, setting: string): P {
  const found = choices.find((choice) => choice.name === name);
  if (found) return found;
  throw badSetting(
    setting,
    `\`${setting}\` has no "${name}". Choose from ${choices.map((choice) => choice.name).join(', ')}.`,
  );
}

export function resolveModel(config: StudyConfig, { adapters }: Pick<PluginLists, 'adapters'>): ModelChoice {
  const { model = DEFAULT_MODEL, device, precision, threads, memory, set } = config;
  const name = config.adapter ?? (adapters.some((adapter) => adapter.name === 'auto') ? 'auto' : 'onnx');
  const adapter = pick(adapters, name, 'adapter');
  return { adapter, model, device, precision, threads, memory: memory && memory * 1e9, set };
}

function resolveAblation(config: ExperimentConfig, plugins: PluginLists): AblationSettings {
  const { minimal, keep, consensus, control, calibration } = config;
  if (control?.includes('none') && control.length > 1)
    throw badSetting('control', '`control: none` cannot go with other controls. Give one or the other.');
  return {
    engine: pick(plugins.engines, config.mode ?? (keep ? 'needle-knockout' : OPTIONS.mode.default), 'mode'),
    rankings: config.ablate,
    files: config.heads,
    listed: config.head?.map(parseHead),
    foreignHeads: config.foreignHeads,
    consensus: consensus && { rankings: consensus.rankings, ks: consensus.k },
    ks: config.k,
    minimal,
    keep,
    controls: control?.filter((name): name is Control => name !== 'none'),
    controlSeeds: config.controlSeeds,
    calibration: calibration
      ? { benchmark: pick(plugins.benchmarks, 'trials', 'calibration'), data: calibration }
      : undefined,
  };
}

function resolveDetection(config: ExperimentConfig, { usedWhole }: Benchmark, plugins: PluginLists): DetectionSettings {
  const { scorer = OPTIONS.scorer.default, answers, limit, untilStable } = config;
  const { stableShare: share, stableConfidence: confidence } = config;
  const detection = { scorers: scorer.map((name) => pick(plugins.scorers, name, 'scorer')), answers, limit };
  if (untilStable) {
    return {
      ...detection,
      limit: limit ?? (usedWhole ? undefined : UNTIL_STABLE_LIMIT),
      untilStable: { k: untilStable === true ? undefined : untilStable, share, confidence },
    };
  }
  if ((share ?? confidence) === undefined) return detection;
  throw badSetting(
    'untilStable',
    '`stableShare` and `stableConfidence` set when `untilStable` stops. Add it, or leave them out.',
  );
}

function resolveExperiment(
  config: ExperimentConfig,
  plugins: PluginLists,
  stages: Record<'detects' | 'evaluates' | 'ablates', boolean>,
): Experiment {
  const { data, lengths, depths, maxNewTokens, set, limit, evalLimit, metric, side } = config;
  const benchmark = pick(plugins.benchmarks, config.benchmark ?? OPTIONS.benchmark.default, 'benchmark');
  const experiment: Experiment = { benchmark, data, lengths, depths, maxNewTokens, set };
  if (stages.detects) experiment.detection = resolveDetection(config, experiment.benchmark, plugins);
  if (stages.evaluates) {
    const ablation = stages.ablates ? resolveAblation(config, plugins) : undefined;
    experiment.evaluation = {
      ...config.evaluation,
      limit: evalLimit ?? config.evaluation?.limit ?? limit,
      metric,
      side,
      ablation,
    };
  }
  return experiment;
}

/** It detects if it names scorers, ablates if it names heads, and with neither evaluates the unablated model. */
function resolveFurther(config: ExperimentConfig, main: StudyConfig, plugins: PluginLists): Experiment {
  const ablates = !!(config.ablate ?? config.heads ?? config.head);
  const source = config.benchmark ? {} : { benchmark: main.benchmark, data: config.data ?? main.data };
  return resolveExperiment({ ...config, ...source }, plugins, {
    detects: !!config.scorer,
    evaluates: ablates || !config.scorer,
    ablates,
  });
}

/** A user's own file is still used whole. */
function makeQuick({ benchmark, detection, evaluation }: Experiment, further: Scorer[]): void {
  if (!detection || !evaluation?.ablation) return;
  detection.scorers.push(...further);
  detection.optional = further.map(({ name }) => name);
  detection.limit ??= benchmark.usedWhole ? undefined : QUICK.detection;
  evaluation.limit ??= benchmark.usedWhole ? undefined : QUICK.evaluation;
  evaluation.ablation.controlSeeds ??= QUICK.controlSeeds;
  evaluation.ablation.brief = true;
}

/** Turns a config, which names its plugins, into the settings that `runStudy` takes. */
export function resolveConfig(given: StudyConfig, plugins: PluginLists, part: StudyPart = 'run'): StudySettings {
  const user = parseConfig(given);
  const paper = part === 'run' && user.preset === 'paper';
  const config = paper ? paperPreset(user) : user;
  if (part === 'ablate' && config.k && config.head && !config.heads) {
    throw badSetting('k', '`head` ablates the listed heads together. Leave out `k`, or use `heads: FILE`.');
  }
  const stages = {
    detects: part === 'run' || part === 'detect',
    evaluates: part !== 'detect',
    ablates: part !== 'eval',
  };
  const main = resolveExperiment(part === 'run' ? config : { ...config, ablate: undefined }, plugins, stages);
  if (part === 'run' && !paper)
    makeQuick(main, config.scorer ? [] : plugins.scorers.filter(({ name }) => name === QUICK.scorer));

  const { only, seed, experiments = {} } = config;
  const stray = only?.find((name) => name !== 'main' && !(name in experiments));
  if (stray)
    throw badSetting('only', `\`only\` names "${stray}", which is no experiment of this study. Check its spelling.`);
  const chosen = Object.entries(part === 'run' ? experiments : {}).filter(([name]) => !only || only.includes(name));
  const model = resolveModel(config, plugins);
  return {
    ...model,
    ...main,
    seed,
    shrinkToFit: paper,
    completeOptions: paper ? withPaperSampling : undefined,
    experiments: mapValues(Object.fromEntries(chosen), (experiment) => resolveFurther(experiment, config, plugins)),
    out: config.out ?? join('results', `${basename(resolve(model.model))}-${paper ? 'paper' : main.benchmark.name}`),
  };
}
