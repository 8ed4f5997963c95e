import { UserError } from '@locos/core';

/** From here on fp32 cannot tell a logit from one that is 1 higher, so probabilities mean nothing. */
const LARGEST_LOGIT = 2 ** 24;

export const isSoundLogit = (logit: number): boolean => Math.abs(logit) < LARGEST_LOGIT;

export function overflowed(what: string): UserError {
  return new UserError(
    `The model's ${what} are not finite, or too large for fp32. Check the checkpoint for NaN, infinite or huge weights, ` +
      'and any values that an intervention puts in.',
  );
}
