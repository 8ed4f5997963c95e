export { compareRankings, type Ranked, ranked } from './agreement';
export { consensusSets } from './consensus';
export { hasSettled, looksAmong, type Sample } from './settling';
