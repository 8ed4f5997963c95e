import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ModelOutline } from '@locos/core';
import { mapValues, rankingName } from '@locos/core/internal';
import { flagOption } from '@locos/haystack/internal';
import type { OptionsByPlugin } from '../settings';
import { mergeConfigs, reachedBy } from './layers';
import type { ExperimentConfig, StudyConfig } from './schema';

const K = [1, 5, 10, 20, 50];
const QUARTERS = [0, 25, 50, 75, 100];
const DETECTION_GRID = {
  lengths: [1000, 1444, 1889, 2333, 2778, 3222, 3667, 4111, 4556, 5000],
  depths: [0, 11, 22, 33, 44, 56, 67, 78, 89, 100],
};
const SWEEP = {
  k: K,
  metric: 'rougeL',
  consensus: { rankings: ['locos', 'wu.niah'], k: [10, 20, 50] },
} satisfies ExperimentConfig;

const downstream = (benchmark: string): ExperimentConfig => ({
  benchmark,
  set: { [benchmark]: { thinking: true } },
  maxNewTokens: 8192,
  metric: 'paperAccuracy',
  ablate: ['locos', 'wu.niah'],
  k: [50],
  control: ['random'],
});

const MAIN: ExperimentConfig = {
  benchmark: 'nolima',
  ...DETECTION_GRID,
  set: { nolima: { names: 3 } },
  scorer: ['locos', 'attention', 'wu', 'dla', 'window', 'locos-lens', 'locos-normed', 'headkv', 'qrhead'],
  evaluation: {
    lengths: [1000, 4750, 8500, 12250, 16000],
    depths: QUARTERS,
    maxNewTokens: 100,
    set: { nolima: { names: 1 } },
  },
  ablate: ['locos', 'attention', 'wu', 'wu.niah', 'dla', 'window', 'locos-lens'],
  ...SWEEP,
};

const FURTHER: Record<string, ExperimentConfig> = {
  niah: {
    benchmark: 'niah',
    ...DETECTION_GRID,
    scorer: ['wu', 'locos', 'contrastive', 'contrastive-pooled'],
    evaluation: { maxNewTokens: 100 },
    ablate: ['locos', 'wu.niah'],
    ...SWEEP,
  },
  causal: { lengths: [5000], depths: QUARTERS, limit: 100, scorer: ['causal'] },
  controls: {
    benchmark: 'controls',
    maxNewTokens: 50,
    metric: 'paperAccuracy',
    ablate: ['locos', 'wu', 'wu.niah'],
    k: K,
    control: ['random'],
  },
  musique: downstream('musique'),
  babilong: downstream('babilong'),
};

/** The authors' settings for each family of model, and for any other. */
const SAMPLING = new Map([
  ['qwen3', { temperature: 0.6, topP: 0.95, topK: 20 }],
  ['olmo', { temperature: 1, topP: 0.95 }],
  ['', { temperature: 1, topP: 0.95, topK: 64 }],
]);

/** A benchmark that has the model think samples as the authors did, unless the user chose a temperature. */
export function withPaperSampling(set: OptionsByPlugin, { family = '' }: ModelOutline): OptionsByPlugin {
  const sampling = [...SAMPLING].find(([prefix]) => family.startsWith(prefix))?.[1];
  return mapValues(set, (options, plugin) =>
    FURTHER[plugin]?.benchmark && flagOption.safeParse(options.thinking).data && options.temperature === undefined
      ? { ...sampling, ...options }
      : options,
  );
}

/** Every experiment of the paper, with what `user` changes or leaves out. */
export function paperPreset(user: StudyConfig): StudyConfig {
  const copyOf = (benchmark?: string): string | undefined =>
    benchmark && user.data && existsSync(join(user.data, benchmark)) ? join(user.data, benchmark) : undefined;
  const { benchmark = 'nolima', scorer = MAIN.scorer, only } = user;
  const chosen = Object.entries(FURTHER).filter(([name]) => !only || only.includes(name));
  const made = new Set([
    ...(scorer ?? []),
    ...chosen.flatMap(([name, { scorer }]) =>
      (user.experiments?.[name]?.scorer ?? scorer ?? []).map((one) => rankingName(one, name)),
    ),
  ]);
  const fitted = (experiment: ExperimentConfig): ExperimentConfig => {
    const { ablate, consensus } = experiment;
    const left = ablate?.filter((ranking) => made.has(ranking));
    const own = {
      ablate: left?.length === 0 ? scorer : left,
      consensus: consensus?.rankings.every((ranking) => made.has(ranking)) ? consensus : undefined,
    };
    const limit = user.limit && Math.min(user.limit, experiment.limit ?? Infinity);
    return reachedBy({ ...experiment, ...own, data: copyOf(experiment.benchmark) }, { ...user, limit });
  };
  const main =
    benchmark === 'nolima' ? MAIN : { ...MAIN, set: undefined, evaluation: { ...MAIN.evaluation, set: undefined } };
  const experiments = mapValues(Object.fromEntries(chosen), fitted);
  const holdsCopies = [benchmark, ...Object.keys(FURTHER)].some(copyOf);
  const preset = { ...fitted(user.scorer ? { ...main, ablate: [...user.scorer, 'wu.niah'] } : main), experiments };
  return { ...mergeConfigs(preset, user), data: holdsCopies ? copyOf(benchmark) : user.data };
}
