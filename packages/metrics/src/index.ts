export { clusteredMean, clusteredRatio, clusteredShare, independentDifference } from './intervals';
export { judgeAnswer } from './judge';
export { kendall, rankBiasedOverlap, spearman } from './rank-agreement';
export { paperAccuracy } from './replies';
export { type RougeScore, rougeL } from './rouge';
