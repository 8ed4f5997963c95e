import { join } from 'node:path';
import { type PluginLists, range, type StudyConfig, type Tokenizer } from 'locos';
import { detection, fewNeedles, type Line, patching, SCORERS, SWEEP, spaced, sweep } from '../speed/workloads';

const ANSWER_TOKENS = 4;

export interface Setting {
  model: string;
  tokenizer: Tokenizer;
  /** A copy of NoLiMa. */
  data: string;
  folder: string;
  plugins: PluginLists;
  /** Multiplies every length. */
  scale: number;
}

/** Made-up names that are four tokens long, with a space before them or without. */
async function longNames(tokenizer: Tokenizer): Promise<string[]> {
  const syllables = ['Zo', 'Qui', 'Vex', 'Yul', 'Kho', 'Ix'];
  const candidates = range(0, syllables.length ** 3).map((index) =>
    [...index.toString(syllables.length).padStart(3, '0')].map((digit) => syllables[Number(digit)]).join(''),
  );
  const names: string[] = [];
  for (const name of candidates) {
    const spellings = await Promise.all([name, ` ${name}`].map((text) => tokenizer.encode(text)));
    if (spellings.every(({ tokens }) => tokens.length === ANSWER_TOKENS)) names.push(name);
  }
  return names.slice(0, 10);
}

export async function linesOf({
  model,
  tokenizer,
  data,
  folder,
  plugins,
  scale,
}: Setting): Promise<Record<string, Line>> {
  const names = await longNames(tokenizer);
  const common = { model, benchmark: 'nolima', answers: 'forced', maxNewTokens: ANSWER_TOKENS } as const;
  const [one, two] = [
    { ...common, data: await fewNeedles(data, join(folder, 'one'), 2, names) },
    { ...common, data: await fewNeedles(data, join(folder, 'two'), 4, names) },
  ];
  const lengths = (count: number): number[] => spaced(1000 * scale, 5000 * scale, count);
  const detecting = (title: string, floor: number, config: StudyConfig): Line => ({
    title,
    floor,
    part: 'detect',
    config,
    baseline: () => detection(plugins, config, 10),
  });
  const ranked = join(folder, 'ranked');
  const swept = {
    ...one,
    ...SWEEP,
    lengths: lengths(5),
    depths: spaced(0, 100, 5),
    heads: SCORERS.map((name) => join(ranked, 'heads', `${name}.json`)),
  };
  const patched = { ...one, scorer: ['causal'], lengths: [Math.round(1000 * scale)], depths: [0, 50, 100] };
  return {
    exact: detecting("one scorer, the paper's grid", 5, {
      ...two,
      lengths: lengths(10),
      depths: spaced(0, 100, 10),
      scorer: ['locos'],
    }),
    three: detecting('three scorers, our default grid', 20, { ...two, lengths: lengths(10), scorer: SCORERS }),
    sweep: {
      title: 'a sweep of 3 rankings and 2 controls',
      floor: 4,
      part: 'ablate',
      config: swept,
      before: { ...one, lengths: [400], depths: spaced(0, 100, 5), out: ranked },
      baseline: (results) => sweep(plugins, swept, results),
    },
    causal: {
      title: 'causal, all heads',
      floor: 4,
      part: 'detect',
      config: patched,
      baseline: (results) => patching(plugins, patched, results),
    },
  };
}
