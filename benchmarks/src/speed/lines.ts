import { mkdir, symlink, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import {
  listTrials,
  type PluginLists,
  range,
  readJsonFile,
  resolveConfig,
  type Side,
  type StudyConfig,
  type StudyPart,
  type StudyResults,
  z,
} from 'locos';
import type { Step, Workload } from './baseline';

const SCORERS = ['locos', 'attention', 'wu'];
const SWEEP = { k: [1, 5, 10, 20, 50], control: ['bottom', 'random'], controlSeeds: 1 } satisfies StudyConfig;
const ANSWER_TOKENS = 50;

export interface Setting {
  model: string;
  /** A copy of NoLiMa. */
  data: string;
  folder: string;
  plugins: PluginLists;
  /** Multiplies every length. */
  scale: number;
}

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

/** One needle for each side. More would share the filler, and so flatter us. */
async function twoNeedles({ data, folder }: Setting): Promise<string> {
  const schema = z.array(z.looseObject({ id: z.string(), tests: z.record(z.string(), z.unknown()) }));
  const entries = (await readJsonFile(join(data, 'needlesets', 'needle_set.json'), schema)).filter(
    ({ id }) => !id.endsWith('Inv'),
  );
  const copy = join(folder, 'nolima');
  await mkdir(join(copy, 'needlesets'), { recursive: true });
  await symlink(resolve(data, 'haystack'), join(copy, 'haystack'));
  const kept = entries
    .slice(0, 2)
    .map((entry) => ({ ...entry, tests: Object.fromEntries(Object.entries(entry.tests).slice(0, 1)) }));
  await writeFile(join(copy, 'needlesets', 'needle_set.json'), JSON.stringify(kept));
  return copy;
}

export async function linesOf(setting: Setting): Promise<Record<string, Line>> {
  const { model, plugins, folder, scale } = setting;
  const spaced = (first: number, last: number, count: number): number[] =>
    range(0, count).map((index) => Math.round(first + ((last - first) * index) / (count - 1)));
  const lengths = (first: number, last: number, count: number): number[] => spaced(first * scale, last * scale, count);
  const nolima = {
    model,
    benchmark: 'nolima',
    data: await twoNeedles(setting),
    answers: 'forced',
  } satisfies StudyConfig;
  const book = {
    model,
    benchmark: 'passages',
    data: join(setting.data, 'haystack', 'rand_shuffle', 'rand_book_2.txt'),
    limit: 16,
  };

  async function trialsOf(
    config: StudyConfig,
    side: Side,
    limit = config.limit,
  ): Promise<{ tokens: number[]; needle: number[]; answer: string }[]> {
    const trials = [];
    for await (const trial of listTrials({ ...resolveConfig(config, plugins, 'eval'), side, limit })) {
      const { tokens, needle, answer } = trial as Awaited<ReturnType<typeof trialsOf>>[number];
      trials.push({ tokens, needle, answer });
    }
    return trials;
  }
  async function detection(config: StudyConfig, sample: number): Promise<Workload[]> {
    const trials = await trialsOf(config, 'detection');
    return (config.scorer ?? []).map((scorer) => ({
      steps: trials.map((trial) => ({ kind: 'detect', scorer, ...trial })),
      sample,
    }));
  }
  async function sweep(config: StudyConfig, { rows, run }: StudyResults): Promise<Workload[]> {
    const { calibration } = Object(run.evaluation?.settings.ablation);
    const calibrating = await trialsOf(config, 'detection', calibration.prompts);
    const evaluated = await trialsOf(config, 'evaluation', config.evalLimit);
    const answers = evaluated.flatMap(({ tokens }) =>
      rows
        .filter(({ heads }) => heads !== 'no-needle')
        .map(({ ablated }): Step => ({ kind: 'answer', tokens, heads: ablated, limit: ANSWER_TOKENS })),
    );
    return [
      { steps: calibrating.map(({ tokens }) => ({ kind: 'calibrate', tokens })), sample: 3 },
      { steps: answers, sample: 17 },
    ];
  }
  const detecting = (title: string, floor: number, config: StudyConfig, sample: number): Line => ({
    title,
    floor,
    part: 'detect',
    config,
    baseline: () => detection(config, sample),
  });

  const grid = { ...nolima, lengths: lengths(1000, 5000, 10) };
  const ranked = join(folder, 'ranked');
  const swept = {
    ...nolima,
    ...SWEEP,
    lengths: lengths(200, 800, 5),
    depths: spaced(0, 100, 5),
    heads: SCORERS.map((name) => join(ranked, 'heads', `${name}.json`)),
  };
  const patched = { ...nolima, scorer: ['causal'], lengths: [Math.round(300 * scale)], depths: [0, 50, 100] };
  const whole = { ...nolima, ...SWEEP, scorer: SCORERS, lengths: lengths(250, 1000, 10), limit: 90, evalLimit: 9 };
  const continued = { ...book, set: { passages: { characters: 400, output: 256 } } };
  return {
    exact: detecting(
      "one scorer, the paper's grid shape",
      1.6,
      { ...grid, lengths: lengths(500, 2500, 10), depths: spaced(0, 100, 10), scorer: ['locos'] },
      5,
    ),
    one: detecting('one scorer, our default grid', 3.3, { ...grid, scorer: ['locos'] }, 5),
    three: detecting('three scorers, our default grid', 10, { ...grid, scorer: SCORERS }, 2),
    sweep: {
      title: 'a sweep of 3 rankings and 2 controls',
      floor: 3,
      part: 'ablate',
      config: swept,
      before: { ...nolima, lengths: [400], depths: spaced(0, 100, 5), out: ranked },
      baseline: (results) => sweep(swept, results),
    },
    causal: {
      title: 'causal, all heads',
      floor: 3,
      part: 'detect',
      config: patched,
      async baseline({ scores }) {
        const steps = (await trialsOf(patched, 'detection')).map(({ tokens, answer }) => ({
          kind: 'patch',
          tokens,
          answer,
        }));
        return [{ steps: [...steps, ...steps, ...steps], sample: 9, times: (scores.causal.length + 2) / 3 }];
      },
    },
    generate: {
      title: '256 tokens from 16 unrelated prompts',
      floor: 3,
      part: 'eval',
      config: continued,
      async baseline({ generations }) {
        const trials = await trialsOf(continued, 'all');
        const steps = trials.map(({ tokens }, index) => ({
          kind: 'generate',
          prompt: tokens,
          output: generations[index].output,
        }));
        return [{ steps, sample: 2 }];
      },
    },
    study: {
      title: 'a whole run',
      floor: 5,
      part: 'run',
      config: whole,
      baseline: async (results) => [...(await detection(whole, 3)), ...(await sweep(whole, results))],
    },
    unrelated: detecting(
      'one scorer, unrelated prompts',
      1,
      {
        ...book,
        scorer: ['locos'],
        answers: 'forced',
        set: { passages: { characters: Math.round(4000 * scale), output: 1 } },
      },
      4,
    ),
  };
}
