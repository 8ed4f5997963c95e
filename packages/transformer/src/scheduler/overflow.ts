import { type UserError, userError } from '@locos/core';

/** The size from which fp32 cannot tell a logit from one that is 1 higher, so that probabilities mean nothing. */
const LARGEST_LOGIT = 2 ** 24;

export const isSoundLogit = (logit: number): boolean => Math.abs(logit) < LARGEST_LOGIT;

export function overflowed(what: string): UserError {
  return userError(
    'bad-input',
    `The model's ${what} are not finite, or too large for fp32. Check the checkpoint for NaN, infinite or huge weights, ` +
      'and any values that an intervention puts in.',
    'model',
  );
}

/** A plain loop, since a reading can hold 10^8 values and `every` is many times slower. */
export function areFinite(values: Float32Array): boolean {
  for (let index = 0; index < values.length; index++) if (!Number.isFinite(values[index])) return false;
  return true;
}
