import type { HeadGrid } from './heads';
import type { HeadScore } from './results';

/** One number for each token of the context. */
export interface Shading {
  /** What was written from the token towards the logit of the answer's token, summed over the heads. */
  contribution: Float32Array;
  /** The attention that it got, averaged over the heads. */
  attention: Float32Array;
  /** What the whole answer's log-probability would lose if the token were hidden from the heads. It needs gradients. */
  effect?: Float32Array;
}

/** Over all heads, averaged over the answer's tokens. Tokens that share a character are taken as one. */
export interface ContextToken {
  text: string;
  contribution: number;
  attention: number;
  /** Of the whole answer. Absent if the model gives no gradients. */
  effect?: number;
}

/** `score` is the head's contribution from the whole context, and `attention` the share that it gave the context. */
export interface WritingHead extends HeadScore {
  attention: number;
  shading: Shading;
}

export interface AblatedAnswer {
  /** `layer-matched` is the control: as many other heads of the same layers. */
  heads: 'top' | 'layer-matched';
  ablated: string[];
  mode: string;
  answer: string;
  /** Of the unablated answer, under this ablation. */
  logProb: number;
}

export interface Explanation {
  model: string;
  grid: HeadGrid;
  question: string;
  answer: string;
  logProb: number;
  /** The answer's tokens, each with the shading of all heads. */
  steps: { text: string; shading: Shading }[];
  /** Their texts add up to the context. */
  tokens: ContextToken[];
  /** Of every head, layer by layer. */
  scores: HeadScore[];
  /** The best of those that score above zero. */
  heads: WritingHead[];
  ablations: AblatedAnswer[];
}
