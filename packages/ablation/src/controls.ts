import type { Control, Head, HeadGrid } from '@locos/core';
import { layerMatchedHeads, randomHeads } from './selection';

export interface ControlRule {
  /** Whether it is drawn at random, once for each seed. */
  isDrawn?: boolean;
  /** Whether its heads depend on the ranking that it is a control for. */
  isMatched?: boolean;
  needsEveryHead?: boolean;
  /** `ranking` is best first. */
  pick(choice: { grid: HeadGrid; ranking: Head[]; k: number; seed: number }): Head[];
}

export const CONTROL_RULES: Record<Control, ControlRule> = {
  bottom: { isMatched: true, needsEveryHead: true, pick: ({ ranking, k }) => ranking.slice(-k) },
  random: { isDrawn: true, pick: ({ grid, k, seed }) => randomHeads(grid, k, seed) },
  'layer-matched': {
    isDrawn: true,
    isMatched: true,
    pick: ({ grid, ranking, k, seed }) => layerMatchedHeads(grid, ranking.slice(0, k), seed),
  },
};
