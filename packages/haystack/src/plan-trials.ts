import { groupBy, type Item, shuffled, type Tokenizer } from '@locos/core';
import { chunks, overLimit } from '@locos/core/internal';
import { encodeItem, type PlannedTrial } from './encode-item';
import { Fitter } from './fit-item';
import type { Grid } from './grid';
import { interleave } from './order';

export const MAX_TRIALS = 1_000_000;
const BATCH = 64;

export interface TrialSettings {
  /** Without one, items are used as they stand. */
  grid?: Grid;
  limit?: number;
  seed: number;
}

export interface TrialPlan {
  trials: PlannedTrial[];
  notes: string[];
}

/** Enough at once to keep the tokenizer's threads busy. All at once, their encodings would fill the memory. */
async function mapInBatches<T>(items: Item[], map: (item: Item) => Promise<T>): Promise<T[]> {
  return (await Array.fromAsync(chunks(items, BATCH), (batch) => Promise.all(batch.map(map)))).flat();
}

/**
 * The one prompt builder, for detection, calibration and evaluation. Items keep their order, and take turns through
 * a seeded order of the grid, so a larger limit only adds trials at the end.
 */
export async function planTrials(
  items: Item[],
  tokenizer: Tokenizer,
  { grid, limit, seed }: TrialSettings,
): Promise<TrialPlan> {
  const taken = items.slice(0, limit);
  if (!grid) {
    const prefixes = new Map<string, readonly number[]>();
    const trials = await mapInBatches(taken, (item) => encodeItem(item, tokenizer));
    for (const trial of trials) trial.prefix = prefixes.getOrInsertComputed(trial.prefix.join(), () => trial.prefix);
    return { trials, notes: [] };
  }
  const count = taken.length * grid.lengths.length * grid.depths.length;
  if (count > MAX_TRIALS) {
    throw overLimit(`The grid has ${count} trials,`, `${MAX_TRIALS}`, 'Use fewer lengths or depths.', 'lengths');
  }
  const fitter = new Fitter(tokenizer, grid, seed);
  const byItem = await mapInBatches(taken, async (item) => shuffled(await fitter.fit(item), seed, item.id));
  const notes = fitter.repeatsFiller ? ['The filler is shorter than the longest prompt, so it repeats.'] : [];
  // One trial of every item comes first, so that a small limit has as many needles as it can. After that, trials that
  // share a needle's place stay together, since they share most of their work.
  const runs = byItem.map(([first, ...rest]) => [[first], ...groupBy(rest, ({ needleAt }) => needleAt)]);
  return { trials: interleave(runs).flat().slice(0, limit), notes };
}
