import { join } from 'node:path';
import type { PluginLists, StudyConfig } from 'locos';
import {
  causalLine,
  detection,
  detectionLine,
  fewNeedles,
  generationLine,
  type Line,
  SCORERS,
  SWEEP,
  spaced,
  sweep,
  sweepLine,
} from './workloads';

export interface Setting {
  model: string;
  /** A copy of NoLiMa. */
  data: string;
  folder: string;
  plugins: PluginLists;
  /** Multiplies every length. */
  scale: number;
}

export async function linesOf(setting: Setting): Promise<Record<string, Line>> {
  const { model, plugins, folder, scale } = setting;
  const lengths = (first: number, last: number, count: number): number[] => spaced(first * scale, last * scale, count);
  const nolima = {
    model,
    benchmark: 'nolima',
    // One needle for each side. More would share the filler, and so flatter us.
    data: await fewNeedles(setting.data, join(folder, 'nolima'), 2),
    answers: 'forced',
  } satisfies StudyConfig;
  const book = {
    model,
    benchmark: 'passages',
    data: join(setting.data, 'haystack', 'rand_shuffle', 'rand_book_2.txt'),
    limit: 16,
  };

  const grid = { ...nolima, lengths: lengths(1000, 5000, 10) };
  const whole = { ...nolima, ...SWEEP, scorer: SCORERS, lengths: lengths(250, 1000, 10), limit: 90, evalLimit: 9 };
  const continued = (sampled: boolean): StudyConfig => ({
    ...book,
    set: { passages: { characters: 400, output: 256, sampled } },
  });
  return {
    exact: detectionLine(
      plugins,
      "one scorer, the paper's grid shape",
      1.6,
      { ...grid, lengths: lengths(500, 2500, 10), depths: spaced(0, 100, 10), scorer: ['locos'] },
      5,
    ),
    one: detectionLine(plugins, 'one scorer, our default grid', 3.3, { ...grid, scorer: ['locos'] }, 5),
    three: detectionLine(plugins, 'three scorers, our default grid', 10, { ...grid, scorer: SCORERS }, 2),
    sweep: sweepLine(plugins, 3, nolima, lengths(200, 800, 5), folder),
    causal: causalLine(plugins, 3, nolima, 300 * scale),
    generate: generationLine(plugins, '256 tokens from 16 unrelated prompts', 3, continued(false)),
    // A small model's greedy text loops, which drafts profit from. Sampled text hardly does.
    sampled: generationLine(plugins, 'the same, sampled', 3, continued(true)),
    study: {
      title: 'a whole run',
      floor: 5,
      part: 'run',
      config: whole,
      baseline: async (results) => [...(await detection(plugins, whole, 3)), ...(await sweep(plugins, whole, results))],
    },
    unrelated: detectionLine(
      plugins,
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
