import { userError } from '@locos/core';
import { RESERVED_NAMES } from '@locos/core/internal';
import { BUILT_IN } from './built-in';

/** Who has each name. All kinds of plugin share the names, since `--set` does not say which kind it means. */
export function usedNames(): Map<string, string> {
  return new Map([
    ...RESERVED_NAMES.map((name) => [name, 'locos itself'] as const),
    ...BUILT_IN.map(({ name }) => [name, 'a built-in plugin'] as const),
  ]);
}

export function checkNameIsFree(name: string, subject: string, owners = usedNames()): void {
  const owner = owners.get(name);
  if (owner) throw userError('plugin-failed', `${subject} takes a name that ${owner} already uses. Choose another.`);
}
