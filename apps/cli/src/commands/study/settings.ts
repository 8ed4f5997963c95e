import { basename, join, resolve } from 'node:path';
import { CONTROLS, type Control } from '@locos/ablation';
import { parseHead, UserError } from '@locos/core';
import { type AblationSettings, type PromptSettings, quickPreset, type StudySettings } from '@locos/runner';
import { type Plugins, pick } from '../../plugins/load-plugins';
import { modelSettings } from './model-settings';
import type { StudyOptions } from './options';

export function promptSettings(options: StudyOptions, plugins: Plugins): PromptSettings {
  const { benchmark = 'starter', data, lengths, depths, maxNewTokens, seed } = options;
  return {
    ...modelSettings(options, plugins),
    benchmark: pick(plugins.benchmarks, benchmark, '--benchmark'),
    data,
    lengths,
    depths,
    maxNewTokens,
    seed,
  };
}

function controlsOf(names: string[]): Control[] {
  if (!names.includes('none'))
    return names.map(
      (wanted) =>
        pick(
          CONTROLS.map((name) => ({ name })),
          wanted,
          '--control',
        ).name,
    );
  if (names.length > 1) throw new UserError('--control none cannot go with other controls. Give one or the other.');
  return [];
}

function ablationSettings(options: StudyOptions, plugins: Plugins): AblationSettings {
  const { mode = 'query-mean', heads, head, foreignHeads, k, control, controlSeeds, calibration } = options;
  if (k && head && !heads)
    throw new UserError('--head ablates the listed heads together. Leave out --k, or use --heads FILE.');
  return {
    engine: pick(plugins.engines, mode, '--mode'),
    files: heads,
    listed: head?.map(parseHead),
    foreignHeads,
    ks: k,
    controls: control && controlsOf(control),
    ...(controlSeeds && { controlSeeds }),
    calibration: calibration
      ? { benchmark: pick(plugins.benchmarks, 'trials', '--calibration'), data: calibration }
      : undefined,
  };
}

export function studySettings(command: string, options: StudyOptions, plugins: Plugins): StudySettings {
  const { limit, evalLimit, answers, scorer } = options;
  const prompts = promptSettings(options, plugins);
  const study = {
    ...prompts,
    out: options.out ?? join('results', `${basename(resolve(prompts.model))}-${prompts.benchmark.name}`),
  };
  const scorers = scorer?.map((name) => pick(plugins.scorers, name, '--scorer')) ?? plugins.scorers;
  if (command === 'detect') return { ...study, detection: { scorers, answers, limit } };
  if (command === 'eval') return { ...study, evaluation: { limit } };
  const ablation = ablationSettings(options, plugins);
  if (command === 'ablate') return { ...study, evaluation: { limit, ablation } };
  const { detection, evaluation } = quickPreset(prompts, scorers, ablation.engine);
  return {
    ...study,
    detection: { ...detection, answers, limit: limit ?? detection.limit },
    evaluation: { limit: evalLimit ?? limit ?? evaluation.limit, ablation: { ...evaluation.ablation, ...ablation } },
  };
}
