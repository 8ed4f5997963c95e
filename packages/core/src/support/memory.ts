import { totalmem } from 'node:os';

/** The share of the machine's memory to plan for. The rest is left to the system. */
const DEFAULT_SHARE = 0.85;

/** The bytes to plan for on this machine, or in its container if that allows less. */
export function defaultMemory(): number {
  return DEFAULT_SHARE * Math.min(totalmem(), process.constrainedMemory() || Infinity);
}
