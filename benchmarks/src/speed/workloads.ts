// Kinds of line, and what the baseline must run to do the work of each.
import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { readJsonFile } from '@locos/core/internal';
import {
  listTrials,
  type PluginLists,
  range,
  resolveConfig,
  type Side,
  type StudyConfig,
  type StudyPart,
  type StudyResults,
  z,
} from 'locos';
import type { Step, Workload } from './baseline';

export const SCORERS = ['locos', 'attention', 'wu'];
export const SWEEP = { k: [1, 5, 10, 20, 50], control: ['bottom', 'random'], controlSeeds: 1 } satisfies StudyConfig;
const ANSWER_TOKENS = 50;
const PATCH_REPEATS = 20;

export interface Line {
  title: string;
  floor: number;
  part: StudyPart;
  config: StudyConfig;
  /** A command whose results this one needs, and which is not timed. */
  before?: StudyConfig;
  /** The same work, for the baseline. */
  baseline(results: StudyResults): Promise<Workload[]>;
}

interface ListedTrial {
  tokens: number[];
  needle: number[];
  answer: string;
}

export function spaced(first: number, last: number, count: number): number[] {
  return range(0, count).map((index) => Math.round(first + ((last - first) * index) / (count - 1)));
}

/** A copy of NoLiMa at `copy` with `count` needles for its two sides together, and other `names` if any are given. */
export async function fewNeedles(data: string, copy: string, count: number | 'all', names?: string[]): Promise<string> {
  const schema = z.array(z.looseObject({ id: z.string(), tests: z.record(z.string(), z.unknown()) }));
  const entries = (await readJsonFile(join(data, 'needlesets', 'needle_set.json'), schema)).filter(
    ({ id }) => count === 'all' || !id.endsWith('Inv'),
  );
  await mkdir(join(copy, 'needlesets'), { recursive: true });
  await symlink(resolve(data, 'haystack'), join(copy, 'haystack'));
  const kept = entries.slice(0, count === 'all' ? undefined : count).map((entry) => ({
    ...entry,
    ...(names && { character_set: names }),
    ...(count !== 'all' && { tests: Object.fromEntries(Object.entries(entry.tests).slice(0, 1)) }),
  }));
  await writeFile(join(copy, 'needlesets', 'needle_set.json'), JSON.stringify(kept));
  return copy;
}

async function trialsOf(
  plugins: PluginLists,
  config: StudyConfig,
  side: Side,
  limit = config.limit,
): Promise<ListedTrial[]> {
  const trials = [];
  for await (const trial of listTrials({ ...resolveConfig(config, plugins, 'eval'), side, limit })) {
    const { tokens, needle, answer } = trial as ListedTrial;
    trials.push({ tokens, needle, answer });
  }
  return trials;
}

export async function detection(plugins: PluginLists, config: StudyConfig, sample: number): Promise<Workload[]> {
  const trials = await trialsOf(plugins, config, 'detection');
  return (config.scorer ?? []).map((scorer) => ({
    steps: trials.map((trial) => ({ kind: 'detect', scorer, ...trial })),
    sample,
  }));
}

export async function sweep(
  plugins: PluginLists,
  config: StudyConfig,
  { rows, run }: StudyResults,
): Promise<Workload[]> {
  const { calibration } = Object(run.evaluation?.settings.ablation);
  const calibrating = await trialsOf(plugins, config, 'detection', calibration.prompts);
  const evaluated = await trialsOf(plugins, config, 'evaluation', config.evalLimit);
  const limit = config.maxNewTokens ?? ANSWER_TOKENS;
  const answers = evaluated.flatMap(({ tokens }) =>
    rows
      .filter(({ heads }) => heads !== 'no-needle')
      .map(({ ablated }): Step => ({ kind: 'answer', tokens, heads: ablated, limit })),
  );
  return [
    { steps: calibrating.map(({ tokens }) => ({ kind: 'calibrate', tokens })), sample: 3 },
    { steps: answers, sample: 35 },
  ];
}

/** A pass for each head, one to record and one unpatched. */
async function patching(plugins: PluginLists, config: StudyConfig, { scores }: StudyResults): Promise<Workload[]> {
  const trials = await trialsOf(plugins, config, 'detection');
  const steps = trials.map(({ tokens, answer }) => ({ kind: 'patch', tokens, answer }));
  return [
    {
      steps: range(0, PATCH_REPEATS).flatMap(() => steps),
      sample: 120,
      times: (Object.values(scores)[0].length + 2) / PATCH_REPEATS,
    },
  ];
}

export function detectionLine(
  plugins: PluginLists,
  title: string,
  floor: number,
  config: StudyConfig,
  sample: number,
): Line {
  return { title, floor, part: 'detect', config, baseline: () => detection(plugins, config, sample) };
}

/** The rankings are made beforehand, under `folder`. */
export function sweepLine(
  plugins: PluginLists,
  floor: number,
  base: StudyConfig,
  lengths: number[],
  folder: string,
): Line {
  const [out, depths] = [join(folder, 'ranked'), spaced(0, 100, 5)];
  const config = {
    ...base,
    ...SWEEP,
    lengths,
    depths,
    heads: SCORERS.map((name) => join(out, 'heads', `${name}.json`)),
  };
  return {
    title: 'a sweep of 3 rankings and 2 controls',
    floor,
    part: 'ablate',
    config,
    before: { ...base, lengths: [400], depths, out },
    baseline: (results) => sweep(plugins, config, results),
  };
}

export function causalLine(plugins: PluginLists, floor: number, base: StudyConfig, length: number): Line {
  const config = { ...base, scorer: ['causal'], lengths: [Math.round(length)], depths: [0, 50, 100] };
  return {
    title: 'causal, all heads',
    floor,
    part: 'detect',
    config,
    baseline: (results) => patching(plugins, config, results),
  };
}

export function generationLine(plugins: PluginLists, title: string, floor: number, config: StudyConfig): Line {
  async function baseline({ generations }: StudyResults): Promise<Workload[]> {
    const trials = await trialsOf(plugins, config, 'all');
    const steps = trials.map(({ tokens }, index) => ({
      kind: 'generate',
      prompt: tokens,
      output: generations[index].output,
    }));
    return [{ steps, sample: 4 }];
  }
  return { title, floor, part: 'eval', config, baseline };
}
