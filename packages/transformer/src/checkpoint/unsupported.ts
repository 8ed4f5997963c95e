import { type UserError, userError } from '@locos/core';

export const unsupportedModel = (message: string): UserError => userError('unsupported', message, 'model');

/** The error for a field of `config.json`. */
export function unsupported(where: string, field: string, value: unknown, advice: string): UserError {
  return unsupportedModel(`${where} has ${field} = ${JSON.stringify(value)}, which locos does not support. ${advice}`);
}
