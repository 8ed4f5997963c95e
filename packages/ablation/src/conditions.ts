import { type Control, type Head, type HeadGrid, UserError } from '@locos/core';
import { layerMatchedHeads, randomHeads } from './selection';

export interface Ranking {
  name: string;
  /** Best first. */
  heads: Head[];
  /** How many of them to ablate. */
  ks: number[];
}

export interface Controls {
  kinds: readonly Control[];
  ks: number[];
  seeds: number[];
}

/** One set of heads to ablate, with the labels of its row. */
export interface Condition {
  name: string;
  heads: Head[];
  seed?: number;
  controlOf?: string;
}

/** Each ranking's top k, then the controls, which are matched to the first ranking. */
export function listConditions(grid: HeadGrid, rankings: Ranking[], controls: Controls): Condition[] {
  const top = ({ name, heads }: Ranking, k: number): Head[] => {
    if (k <= heads.length) return heads.slice(0, k);
    throw new UserError(`k = ${k} is more than the ${heads.length} heads that "${name}" ranks. Use a smaller --k.`);
  };
  const [first] = rankings;

  function control(name: Control, k: number): Condition[] {
    const chosen = top(first, k);
    if (name === 'random') return controls.seeds.map((seed) => ({ name, seed, heads: randomHeads(grid, k, seed) }));
    const controlOf = first.name;
    if (name === 'layer-matched') {
      return controls.seeds.map((seed) => ({ name, seed, controlOf, heads: layerMatchedHeads(grid, chosen, seed) }));
    }
    if (first.heads.length === grid.layers * grid.heads) return [{ name, controlOf, heads: first.heads.slice(-k) }];
    throw new UserError('The bottom control needs a score for every head. Use --control random,layer-matched.');
  }

  return [
    ...rankings.flatMap((ranking) => ranking.ks.map((k) => ({ name: ranking.name, heads: top(ranking, k) }))),
    ...controls.kinds.flatMap((name) => controls.ks.flatMap((k) => control(name, k))),
  ];
}
