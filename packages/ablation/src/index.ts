export { needleKnockout, outputMean, outputZero, queryMean, queryZero } from './engines';
export { smallestSet } from './smallest-set';
