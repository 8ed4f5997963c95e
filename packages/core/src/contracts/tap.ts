import { type Head, type HeadGrid, type HeadMatrix, mapHeads } from '../heads';
import type { Span } from '../support/span';

/** The sizes of a model that the shape of a reading depends on. */
type Sizes = HeadGrid & { kvHeads: number; headDim: number; hidden: number };

interface SiteRow {
  /** How many heads a layer has at this site. */
  heads: keyof Sizes | 1;
  /** The values of each. `keys` is one for each earlier position, of which a `KeyReduction` says what comes back. */
  width: keyof Sizes | number | 'keys';
  /** The site whose rows a model keeps for each watched position, to serve this one afterwards. A gradient needs none. */
  keeps: string | null;
}

/** Every site that a tap can name. */
export const SITES = {
  /** A head's query as it leaves the projection, before its norm and RoPE. */
  q: { heads: 'heads', width: 'headDim', keeps: 'q' },
  /** A head's output, before the output projection. */
  z: { heads: 'heads', width: 'headDim', keeps: 'z' },
  /** The residual stream after the layer. */
  resid: { heads: 1, width: 'hidden', keeps: 'resid' },
  /** What the layer's MLP adds to the stream. */
  mlpOut: { heads: 1, width: 'hidden', keeps: 'mlpOut' },
  /**
   * Two factors: what the norm of the layer's attention output multiplies by before its gain (1 where there is none),
   * and what the final norm would multiply `resid` by.
   */
  normScale: { heads: 1, width: 2, keeps: 'normScale' },
  /** Attention weights, which are worked out again from the queries and the cache. */
  pattern: { heads: 'heads', width: 'keys', keeps: 'q' },
  /** The same, each times what its key's value writes along a direction. */
  contribution: { heads: 'heads', width: 'keys', keeps: 'q' },
  /** A key-value head's key as it is cached, after its norm and RoPE. */
  k: { heads: 'kvHeads', width: 'headDim', keeps: 'k' },
  /** Its value. */
  v: { heads: 'kvHeads', width: 'headDim', keeps: 'v' },
  /** The gradient of a target at `q`. */
  qGradient: { heads: 'heads', width: 'headDim', keeps: null },
  /** At `z`. */
  zGradient: { heads: 'heads', width: 'headDim', keeps: null },
  /** At `resid`. */
  residGradient: { heads: 1, width: 'hidden', keeps: null },
  /** At `pattern`. */
  patternGradient: { heads: 'heads', width: 'keys', keeps: null },
  /** What the target would lose if some keys were hidden from a head, with all that follows the head taken as linear. */
  effect: { heads: 'heads', width: 1, keeps: null },
  /** The same for each key alone. */
  keyEffect: { heads: 'heads', width: 'keys', keeps: null },
} as const satisfies Record<string, SiteRow>;

export type Site = keyof typeof SITES;
/** A site that is read as it was kept. */
export type ActivationSite = NonNullable<(typeof SITES)[Site]['keeps']>;

export const ALL_SITES = Object.keys(SITES) as readonly Site[];
export const ACTIVATION_SITES = ALL_SITES.filter((site): site is ActivationSite => SITES[site].keeps === site);

/** The sites that every model serves. */
export const BASIC_SITES: readonly Site[] = ['q', 'z', 'resid', 'mlpOut', 'normScale', 'pattern', 'contribution'];
/** The most positions that a gradient passes back through, from its target's last to its tap's first. */
export const MOST_GRADIENT_POSITIONS = 512;

export interface ActivationTap {
  site: ActivationSite;
  positions: readonly number[];
  /** Return one step, the mean over the positions. */
  mean?: boolean;
}

/** What comes back of a row of keys: every key, one sum for each list of spans, or the largest few. */
export type KeyReduction = { kind: 'whole' } | { kind: 'sum'; groups: Span[][] } | { kind: 'top'; count: number };

/** Attention weights from the queries at `positions`. */
export interface PatternTap {
  site: 'pattern';
  positions: readonly number[];
  keys: KeyReduction;
}

/** Attention weight times what the key's value writes, through the head, along a direction of the residual stream. */
export interface ContributionTap {
  site: 'contribution';
  positions: readonly number[];
  keys: KeyReduction;
  /** For each position, a direction for each layer. */
  directions: Float32Array[][];
}

/** A token, and the position whose logits choose it. */
export interface Prediction {
  position: number;
  token: number;
}

/** The number that a gradient is taken of. `logProb` adds up over its steps. */
export type Target =
  | ({ kind: 'logOdds' } & Prediction)
  | ({ kind: 'logitDifference'; other: number } & Prediction)
  | { kind: 'logProb'; steps: readonly Prediction[] };

/** Its positions need not have been watched. Taps with the same target and first position share one backward pass. */
interface TargetTap {
  target: Target;
  positions: readonly number[];
  /** Return one step, the mean over the positions. */
  mean?: boolean;
}

export interface ActivationGradientTap extends TargetTap {
  site: 'qGradient' | 'zGradient' | 'residGradient';
}

export interface KeyGradientTap extends TargetTap {
  site: 'patternGradient' | 'keyEffect';
  keys: KeyReduction;
}

/** (z - z') times the gradient at z, where z' is the head's output without the keys in `hide`. */
export interface EffectTap extends TargetTap {
  site: 'effect';
  /** Keys before the first position. */
  hide: readonly Span[];
  /** From 0, the default, to 1: how far every head's output is moved from z to z' before the gradient is taken, or how far each head's is. */
  share?: number | HeadMatrix;
}

export type GradientTap = ActivationGradientTap | KeyGradientTap | EffectTap;

export type Tap = ActivationTap | PatternTap | ContributionTap | GradientTap;

export const isGradientTap = (tap: Tap): tap is GradientTap => SITES[tap.site].keeps === null;

export interface ReadingShape extends HeadGrid {
  steps: number;
  width: number;
}

/** What a tap saw. A step is an index into the tap's `positions`. */
export interface Reading {
  shape: ReadingShape;
  /** Laid out as [step, layer, head, width]. */
  values: Float32Array;
  /** For a `top` reduction, the position of each value; -1 where fewer keys are visible than were asked for. */
  positions: Int32Array;
  offset(step: number, head: Head): number;
  value(step: number, head: Head, index?: number): number;
  position(step: number, head: Head, index?: number): number;
}

export function meanOverSteps({ shape, value }: Pick<Reading, 'shape' | 'value'>, index = 0): HeadMatrix {
  return mapHeads(shape, (head) => {
    let total = 0;
    for (let step = 0; step < shape.steps; step++) total += value(step, head, index);
    return total / shape.steps;
  });
}

function widthOfKeys({ keys, positions }: Extract<Tap, { keys: KeyReduction }>): number {
  if (keys.kind === 'whole') return positions.reduce((width, position) => Math.max(width, position + 1), 0);
  return keys.kind === 'sum' ? keys.groups.length : keys.count;
}

/** An empty reading of the right shape, for a model adapter to fill. */
export function createReading(tap: Tap, model: Sizes): Reading {
  const sizeOf = (size: keyof Sizes | number): number => (typeof size === 'number' ? size : model[size]);
  const shape = {
    steps: 'mean' in tap && tap.mean ? 1 : tap.positions.length,
    layers: model.layers,
    heads: sizeOf(SITES[tap.site].heads),
    width: 'keys' in tap ? widthOfKeys(tap) : sizeOf(SITES[tap.site].width),
  };
  const values = new Float32Array(shape.steps * shape.layers * shape.heads * shape.width);
  const positions = new Int32Array('keys' in tap && tap.keys.kind === 'top' ? values.length : 0).fill(-1);
  const offset = (step: number, { layer, head }: Head): number =>
    ((step * shape.layers + layer) * shape.heads + head) * shape.width;
  return {
    shape,
    values,
    positions,
    offset,
    value: (step, head, index = 0) => values[offset(step, head) + index],
    position: (step, head, index = 0) => positions[offset(step, head) + index],
  };
}

/** Writes one head's `row` of keys, indexed by position, into a reading. Only the `visible` keys count. */
export function reduceKeys(
  row: Float32Array,
  visible: Span,
  keys: KeyReduction,
  into: Pick<Reading, 'values' | 'positions'>,
  at: number,
): void {
  const [first, last] = visible;
  const { values, positions } = into;
  if (keys.kind === 'whole') {
    values.set(row.subarray(first, last), at + first);
  } else if (keys.kind === 'sum') {
    keys.groups.forEach((spans, group) => {
      let total = 0;
      for (const [start, end] of spans) {
        for (let key = Math.max(start, first), stop = Math.min(end, last); key < stop; key++) total += row[key];
      }
      values[at + group] = total;
    });
  } else {
    const worst = at + keys.count - 1;
    for (let key = first; key < last; key++) {
      if (positions[worst] >= 0 && row[key] <= values[worst]) continue;
      let slot = worst;
      for (; slot > at && (positions[slot - 1] < 0 || values[slot - 1] < row[key]); slot--) {
        values[slot] = values[slot - 1];
        positions[slot] = positions[slot - 1];
      }
      values[slot] = row[key];
      positions[slot] = key;
    }
  }
}
