import { Agreement, Head, HeadMatrix, HeadScore, StableTop } from "@locos/core";
declare function compareRankings(a: Ranked, b: Ranked, total?: number, ks?: readonly number[]): Agreement;
declare function consensusSets<T extends Head>(a: NamedHeads<T>, b: NamedHeads<T>, top: number): NamedHeads<T>[];
declare function hasSettled({ matrices, draws, made, total }: Sample, { k, share, confidence }: StableTop): boolean;
declare function looksAmong(total: number): number[];
declare function ranked(name: string, scores: readonly HeadScore[]): Ranked;
interface NamedHeads<T> {
  name: string;
  heads: T[];
}
interface Ranked {
  name: string;
  heads: HeadScore[];
}
interface Sample {
  matrices: HeadMatrix[];
  draws: string[];
  made: number;
  total: number;
}
export {
  Ranked,
  Sample,
  compareRankings,
  consensusSets,
  hasSettled,
  looksAmong,
  ranked,
};
