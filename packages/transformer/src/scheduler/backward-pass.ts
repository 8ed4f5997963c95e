import {
  type Blocking,
  type GradientTap,
  type HeadMatrix,
  type Intervention,
  range,
  type Span,
  type Target,
} from '@locos/core';
import { largest, smallest } from '@locos/core/internal';
import type { BlockRange, DeviceArray } from '../backend/contract';
import type { Lasting } from '../backend/pool';
import type { Network } from '../network/network';
import { predictionsOf } from './backward-target';
import type { Downloads } from './downloads';
import { blockingsIn } from './interventions';

/** What one backward pass is of. Everything before `positions` is a constant. */
export interface PassSettings {
  target: Target;
  positions: Span;
  /** The keys that effects are of, and how far each head's output is moved to what it would be without them. */
  hide: readonly Span[];
  share: number | HeadMatrix;
}

/** The pass that a tap needs. No gradient reaches a position after the target's last. */
export function passFor(tap: GradientTap): PassSettings {
  const { target } = tap;
  const from = smallest(tap.positions);
  const end = largest(predictionsOf(target).map(({ position }) => position)) + 1;
  const { hide = [], share = 0 } = tap.site === 'effect' ? tap : {};
  return { target, positions: [from, end], hide, share };
}

/** A pass at work. */
export interface Pass extends PassSettings {
  network: Network;
  interventions: readonly Intervention[];
  /** The sequence's cache before `positions`, and then a block of the pass's own. */
  cache: BlockRange[];
  downloads: Downloads;
  /** Scratch that must outlast the next tidying of `downloads`. */
  held: Set<DeviceArray>;
  /** Frees something when the pass ends. */
  own<T extends Lasting>(part: T): T;
}

/** A layer's blockings, and the same with the keys of `hide` hidden from every head. */
export function blockingsOf(
  { network, interventions, hide, positions: [from] }: Pass,
  layer: number,
): Record<'plain' | 'hiding', Blocking[]> {
  const plain = blockingsIn(interventions, layer);
  const heads = range(0, network.architecture.heads);
  return {
    plain,
    hiding: [...plain, ...hide.map((block): Blocking => ({ site: 'scores', layer, heads, from, block }))],
  };
}

/** Frees all scratch but what the pass holds, and `live`. */
export function tidy({ downloads, held }: Pass, ...live: DeviceArray[]): Promise<void> {
  return downloads.tidy(...held, ...live);
}

/** Splits `rows` of a layer's head outputs, or of gradients at them, into the part that stays and the part that is moved. */
export function splitterOf(
  { network, share, own }: Pass,
  layer: number,
): ((part: 'plain' | 'hiding', rows: DeviceArray) => Promise<DeviceArray>) | undefined {
  const { heads, headDim } = network.architecture;
  const shares = range(0, heads).map((head) => (typeof share === 'number' ? share : share[layer * heads + head]));
  if (!shares.some(Boolean)) return undefined;
  return (part, rows) => {
    const factors = new Float32Array(rows.length / headDim).map((_, at) =>
      part === 'hiding' ? shares[at % heads] : 1 - shares[at % heads],
    );
    return network.reverse.scale(rows, own(network.memory.upload(factors)), headDim);
  };
}
