import type { Item } from './contracts/benchmark';
import type {
  Continuation,
  Intervention,
  Model,
  ModelShape,
  Outcome,
  Request,
  RunOptions,
  Step,
} from './contracts/model';
import { assertHeadsExist } from './heads';

export const positionsOf = (steps: readonly Step[]): number[] => steps.map(({ position }) => position);

/** What `take` makes of each outcome, in the order of the requests. Each outcome is let go before the next comes. */
export async function mapOutcomes<T>(
  model: Pick<Model, 'run'>,
  requests: readonly Request[],
  take: (outcome: Outcome) => T | Promise<T>,
  options?: RunOptions,
): Promise<T[]> {
  const taken: T[] = [];
  for await (const outcome of model.run(requests, options)) taken[outcome.index] = await take(outcome);
  return taken;
}

/** How an item asks to be answered. `seed` names the trial's random draws, if it samples. */
export function continuationOf(
  { sampling, ...limits }: Item['decoding'],
  seed: string,
  draft?: readonly number[],
): Continuation {
  return sampling ? { kind: 'sampled', ...limits, sampling, seed, draft } : { kind: 'greedy', ...limits, draft };
}

/** A bad index would read other memory and give a wrong answer without failing. */
export function checkIntervention(change: Intervention, shape: ModelShape): void {
  const { layer, heads, from } = change;
  const refuse = (need: string): never => {
    throw new RangeError(`An intervention in layer ${layer} needs ${need}.`);
  };
  if (![layer, from, ...heads].every((index) => Number.isInteger(index) && index >= 0)) {
    refuse('whole numbers from 0 up as its layer, heads and starting position');
  }
  assertHeadsExist(
    heads.map((head) => ({ layer, head })),
    shape,
    'An intervention',
  );
  if (change.site === 'scores') {
    if (!(change.block[0] >= 0 && change.block[1] <= from))
      refuse('its blocked keys to lie before its starting position');
    return;
  }
  if (change.site !== 'q' && change.site !== 'z') refuse('the site q, z or scores');
  const { put } = change;
  const width = heads.length * shape.headDim;
  const fits =
    'vector' in put
      ? put.vector.length === width && put.vector.every(Number.isFinite)
      : put.recording.length % width === 0;
  if (!fits) refuse(`${width} finite values a position`);
}
