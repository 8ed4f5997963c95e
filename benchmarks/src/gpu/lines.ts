import { join } from 'node:path';
import type { PluginLists, Tokenizer } from 'locos';
import { causalLine, detectionLine, fewNeedles, type Line, SCORERS, spaced, sweepLine } from '../speed/workloads';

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
  const longer = (names: string[]): string[] => names.flatMap((name) => syllables.map((next) => name + next));
  const candidates = [...longer(syllables), ...longer(longer(syllables))];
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
  // By the needles on each side.
  const [sixteen, two] = [
    { ...common, data: await fewNeedles(data, join(folder, 'sixteen'), 'all', names) },
    { ...common, data: await fewNeedles(data, join(folder, 'two'), 4, names) },
  ];
  const lengths = (count: number): number[] => spaced(1000 * scale, 5000 * scale, count);
  const grid = { ...sixteen, lengths: lengths(10) };
  const exact = { ...grid, depths: spaced(0, 100, 10), scorer: ['locos'] };
  const patched = causalLine(plugins, 200, sixteen, 1000 * scale);
  return {
    exact: detectionLine(plugins, "one scorer, the paper's grid", 5, exact, 10),
    three: detectionLine(plugins, 'three scorers, our default grid', 20, { ...grid, scorer: SCORERS }, 10),
    sweep: sweepLine(plugins, 5, two, lengths(5), folder),
    causal: causalLine(plugins, 5, two, 1000 * scale),
    gradient: {
      ...patched,
      title: 'gradient, against their causal',
      config: { ...patched.config, scorer: ['gradient'] },
    },
  };
}
