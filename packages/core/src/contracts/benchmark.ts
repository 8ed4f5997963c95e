import type { Span } from '../support/span';
import type { DownloadProgress, Sampling } from './model';
import { type Definition, definePlugin, type Plugin } from './plugin';
import type { Message } from './tokenizer';

/** Detection and evaluation share no needle; `all` is both. */
export type Side = 'detection' | 'evaluation' | 'all';

export interface Spans {
  /** The needle, in order and without overlaps. Empty for a question that has no context. */
  evidence: Span[];
  /** The part of the needle that an answer copies, where the benchmark marks one. */
  answer?: Span[];
  question?: Span[];
}

/** Text to grow an item to a given length with. */
export interface Filler {
  text: string;
  /** The part of the item that is placed at a depth inside the filler. */
  around: Span;
  /** A sentence that is also placed in the filler: a quarter of the way in from the end farther from the needle. */
  distractor?: string;
  /** Sentences like the needle that hold its rivals. They are placed around it, in a seeded order. */
  decoys?: string[];
}

export interface Item {
  id: string;
  /** Items with the same key are not independent: statistics count them once. */
  cluster: string;
  prompt: { text: string } | { messages: Message[]; thinking?: boolean } | { tokens: number[] };
  /** In characters of the text or of the last user message; in tokens where the prompt is tokens. */
  spans: Spans;
  /** The passage that holds the needle. Depth is measured in it, and items tend to share what comes before it. */
  context?: Span;
  /** Any of them is right. The first is the one that is forced and whose probability is reported. */
  answers: string[];
  /** Wrong answers that the context offers. The metric `choice` asks whether the model prefers the answer to each. */
  rivals?: string[];
  /** Other answers that could stand in the needle in place of the first, to corrupt it with. Best first. */
  substitutes?: string[];
  /** A part of the benchmark that is also reported alone, such as a task or a number of hops. */
  group?: string;
  /** In place of the benchmark's, where it depends on the options or the data. */
  role?: BenchmarkRole;
  /** Whether the output reasons first, and ends with its answer. */
  reasons?: boolean;
  /** Greedy, unless `sampling` is given. */
  decoding: { maxTokens: number; stop: 'line' | 'turn'; sampling?: Sampling };
  filler?: Filler;
}

/** `rival`: the output gives one of the item's rivals. `other`: it gives neither the answer nor a rival. */
export const VERDICTS = ['right', 'rival', 'other'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Judgement {
  /** Whether detection uses the trial. */
  passed: boolean;
  /** Without one, it is worked out from `accuracy`, or else from `passed`, and from the rivals that the output names. */
  verdict?: Verdict;
  /** Each between 0 and 1. */
  metrics: Record<string, number>;
}

export interface LoadSettings {
  side: Side;
  seed: number;
  /** A local copy of the data. */
  data?: string;
  /** How many items a benchmark that generates them should make. */
  count?: number;
  onDownload?(progress: DownloadProgress): void;
  /** For what the user should know about the data. A study shows each note once, and records it. */
  onNote?(text: string): void;
}

/** What a benchmark tests, which decides the analyses that its results enter. A `control` needs no retrieval. */
export type BenchmarkRole = 'non-literal' | 'literal' | 'control' | 'downstream';

export interface Benchmark<Options = unknown> extends Plugin<'benchmark', Options> {
  role?: BenchmarkRole;
  /** Whether items are fitted into their filler even when no lengths or depths are asked for. */
  gridded: boolean;
  /** Whether every item is used, and split only when a study needs two sides. */
  usedWhole: boolean;
  load(settings: LoadSettings, options: Options): Promise<Item[]>;
  judge(item: Item, output: string): Judgement;
}

export function defineBenchmark<Options>(definition: Definition<Benchmark<Options>>): Benchmark<Options> {
  return definePlugin('benchmark', definition);
}

/** An item as one model's tokens. */
export interface Trial {
  id: string;
  item: Item;
  tokens: readonly number[];
  /** In positions of `tokens`. */
  spans: Spans;
  /** The first gold answer, as it would follow the prompt. */
  gold: { text: string; tokens: readonly number[] };
}
