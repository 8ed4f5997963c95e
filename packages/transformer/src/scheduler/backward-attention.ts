import { type Blocking, range } from '@locos/core';
import { chunks } from '@locos/core/internal';
import type { DeviceArray, TappedQueries } from '../backend/contract';
import { blockingsOf, type Pass, splitterOf, tidy } from './backward-pass';

/** The gradients at a layer's rotated queries, and at the keys and values of the pass's own rows. */
export type AttentionGradients = Record<'queries' | 'keys' | 'values', DeviceArray>;

/** The attention of some rows, and each weight times the gradient at it. */
export type Weighed = Record<'pattern' | 'contributions', DeviceArray>;

/** What taps are shown of some rows. `hiding` is their attention without the keys of the pass's `hide`. */
export interface AttentionRows {
  view: TappedQueries;
  dz: DeviceArray;
  plain: Weighed;
  hiding?: Weighed;
}

/** Goes back through one layer's attention, a few rows at a time. */
export async function attentionBack(
  pass: Pass,
  layer: number,
  [allQueries, allDz]: [queries: DeviceArray, dz: DeviceArray],
  { positionsAtOnce, show }: { positionsAtOnce: number; show(rows: AttentionRows): Promise<void> },
): Promise<AttentionGradients> {
  const { network, positions: span, cache, hide } = pass;
  const { attention, memory, reverse } = network;
  const { heads, kvHeads, headDim, attentionScale, scoreCap } = network.architecture;
  const widths = { queries: heads * headDim, keys: kvHeads * headDim, values: kvHeads * headDim };
  const blockings = blockingsOf(pass, layer);
  const split = splitterOf(pass, layer);
  const queryParts: DeviceArray[] = [];
  let [keys, values]: (DeviceArray | undefined)[] = [];

  for (const positions of chunks(range(...span), positionsAtOnce)) {
    const view = { layer, cache, positions, width: positions[0] + positions.length };
    const [queries, dz] = [allQueries, allDz].map((all) =>
      all.subarray((positions[0] - span[0]) * widths.queries, (view.width - span[0]) * widths.queries),
    );
    const weigh = async (blocked: Blocking[]): Promise<Weighed> => {
      const pattern = await attention.pattern(queries, view, blocked);
      return { pattern, contributions: await attention.contributions(pattern, dz, view) };
    };
    const back = async (
      part: 'plain' | 'hiding',
      { pattern, contributions: whole }: Weighed,
    ): Promise<AttentionGradients> => {
      const share = split ? await split(part, dz) : dz;
      const contributions = split ? await attention.contributions(pattern, share, view) : whole;
      const capped = attention.softmaxBack(pattern, contributions, view, false);
      const scores = scoreCap ? await attention.capBack(capped, queries, view) : capped;
      return {
        queries: await attention.weighKeys(scores, view),
        keys: attention.spread(scores, queries, view, span, attentionScale),
        values: attention.spread(pattern, share, view, span, 1),
      };
    };
    const plain = await weigh(blockings.plain);
    const hiding = hide.length > 0 ? await weigh(blockings.hiding) : undefined;
    await show({ view, dz, plain, hiding });

    const found = await back('plain', plain);
    if (split) {
      const other = await back('hiding', hiding ?? plain);
      for (const name of ['queries', 'keys', 'values'] as const)
        found[name] = await reverse.add(found[name], other[name], widths[name]);
    }
    queryParts.push(found.queries);
    keys = await reverse.add(keys, found.keys, widths.keys);
    values = await reverse.add(values, found.values, widths.values);
    await tidy(pass, allDz, keys, values, ...queryParts);
  }
  return { queries: memory.concat(queryParts), keys: keys as DeviceArray, values: values as DeviceArray };
}
