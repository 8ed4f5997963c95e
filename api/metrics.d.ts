import { Estimate, Item, Judgement } from "@locos/core";
declare function clusteredMean(values: readonly number[], clusters: readonly string[]): Estimate;
declare function clusteredRatio(above: readonly number[], below: readonly number[], clusters: readonly string[]): Estimate;
declare function clusteredShare(values: readonly number[], clusters: readonly string[]): Estimate;
declare function independentDifference(a: Estimate, b: Estimate): Estimate;
declare function judgeAnswer(item: Asked, output: string): Required<Judgement>;
declare function kendall(a: readonly number[], b: readonly number[]): number | null;
declare function paperAccuracy(answers: readonly string[], output: string): number;
declare function rankBiasedOverlap(shared: readonly number[]): number;
declare function rougeL(gold: string, output: string): RougeScore;
declare function spearman(a: readonly number[], b: readonly number[]): number | null;
interface RougeScore {
  precision: number;
  recall: number;
  f1: number;
}
type Asked = Pick<Item, 'answers'> & Partial<Item>;
export {
  RougeScore,
  clusteredMean,
  clusteredRatio,
  clusteredShare,
  independentDifference,
  judgeAnswer,
  kendall,
  paperAccuracy,
  rankBiasedOverlap,
  rougeL,
  spearman,
};
