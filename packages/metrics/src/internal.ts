export {
  allowForDraws,
  clampChange,
  clampEstimate,
  clusteredMeans,
  ENOUGH_CLUSTERS,
  membersOf,
  percentileInterval,
} from './intervals';
export { locateAnswer } from './judge';
export { findPhrase } from './judging/find-phrase';
export { findMentions } from './judging/mentions';
export { sharedByDepth } from './rank-agreement';
export { commitsTo, readReply } from './replies';
export { holm, newDrawTest, signFlipTest } from './significance';
