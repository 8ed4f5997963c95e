export {
  needleKnockout,
  outputMean,
  outputZero,
  queryMean,
  queryZero,
  type StreamingOptions,
  streaming,
} from './engines';
export { smallestSet } from './smallest-set';
