import { basename, join, resolve } from 'node:path';
import { CONTROLS, type Control } from '@locos/ablation';
import { parseHead, UserError } from '@locos/core';
import { type AblationSettings, type PromptSettings, quickPreset, type StudySettings } from '@locos/runner';
import type { Options, Task } from '../protocol';
import { ADAPTERS, BENCHMARKS, ENGINES, pick, SCORERS } from './plugins';

export function promptSettings(options: Options): PromptSettings {
  const { model, data, lengths, depths, maxNewTokens, seed, set, threads, memory } = options;
  const benchmark = pick(BENCHMARKS, options.benchmark, '--benchmark');
  return {
    adapter: ADAPTERS[0],
    model,
    benchmark,
    data,
    lengths,
    depths,
    maxNewTokens,
    seed,
    set,
    threads,
    memory: memory && memory * 1e9,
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

function ablationSettings(options: Options): AblationSettings {
  const { mode = 'query-mean', heads, head, foreignHeads, k, control, controlSeeds, calibration } = options;
  if (k && head && !heads)
    throw new UserError('--head ablates the listed heads together. Leave out --k, or use --heads FILE.');
  return {
    engine: pick(ENGINES, mode, '--mode'),
    files: heads,
    listed: head?.map(parseHead),
    foreignHeads,
    ks: k,
    controls: control && controlsOf(control),
    ...(controlSeeds && { controlSeeds }),
    calibration: calibration
      ? { benchmark: pick(BENCHMARKS, 'trials', '--calibration'), data: calibration }
      : undefined,
  };
}

export function studySettings({ command, options }: Task): StudySettings {
  const { limit, evalLimit, answers, scorer } = options;
  const prompts = promptSettings(options);
  const study = {
    ...prompts,
    out: options.out ?? join('results', `${basename(resolve(options.model))}-${options.benchmark}`),
  };
  const scorers = scorer?.map((name) => pick(SCORERS, name, '--scorer')) ?? SCORERS;
  if (command === 'detect') return { ...study, detection: { scorers, answers, limit } };
  if (command === 'eval') return { ...study, evaluation: { limit } };
  const ablation = ablationSettings(options);
  if (command === 'ablate') return { ...study, evaluation: { limit, ablation } };
  const { detection, evaluation } = quickPreset(prompts, scorers, ablation.engine);
  return {
    ...study,
    detection: { ...detection, answers, limit: limit ?? detection.limit },
    evaluation: { limit: evalLimit ?? limit ?? evaluation.limit, ablation: { ...evaluation.ablation, ...ablation } },
  };
}
