import { type UserError, userError } from '@locos/core';

export function unsupported(where: string, field: string, value: unknown, advice: string): UserError {
  return userError(
    'unsupported',
    `${where} has ${field} = ${JSON.stringify(value)}, which locos does not support. ${advice}`,
    'model',
  );
}
