import { UserError } from '@locos/core';

export function unsupported(where: string, field: string, value: unknown, advice: string): UserError {
  return new UserError(`${where} has ${field} = ${JSON.stringify(value)}, which locos does not support. ${advice}`);
}
