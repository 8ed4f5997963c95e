import type { OptionsByPlugin } from '@locos/runner';
import { formatCommand } from '../terminal/command-line';
import { COMMANDS } from './commands';

function wordsOf(flag: string, value: unknown): string[] {
  if (value === true) return [flag];
  if (value === false) return [flag.replace('--', '--no-')];
  if (flag !== '--set') return [flag, String(value)];
  return Object.entries(value as OptionsByPlugin).flatMap(([plugin, options]) =>
    Object.entries(options).flatMap(([name, given]) => [flag, `${plugin}.${name}=${given}`]),
  );
}

/** A command line with those of `options` that the command takes, in the order of its help. */
export function formatTask(name: string, options: object): string {
  const taken = COMMANDS.find((command) => command.name === name)?.options.filter(({ negate }) => !negate) ?? [];
  const words = taken.flatMap((option) => {
    const value = (options as Record<string, unknown>)[option.attributeName()];
    return value === undefined ? [] : wordsOf(String(option.long), value);
  });
  return formatCommand([name, ...words]);
}
