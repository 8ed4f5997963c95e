import type { OptionsByPlugin } from '@locos/runner';
import { InvalidArgumentError } from 'commander';

type Parser<T> = (text: string) => T;

export function numberIn(least: number, most: number): Parser<number> {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Use a number from ${least} to ${most}.`);
  };
}

export function integerFrom(least: number, most = 2 ** 31): Parser<number> {
  return (text) => {
    if (/^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${least}${most === 2 ** 31 ? ' up' : ` to ${most}`}.`);
  };
}

export const word: Parser<string> = (text) => text.trim().toLowerCase();

/** Values separated by commas. The option may also be given several times. */
export function listOf<T>(parse: Parser<T>): (text: string, earlier?: T[]) => T[] {
  return (text, earlier = []) => {
    const parts = text
      .split(',')
      .map((part) => part.trim())
      .filter((part) => part !== '');
    if (parts.length === 0) throw new InvalidArgumentError('Give at least one value.');
    return [...new Set([...earlier, ...parts.map((part) => parse(part))])];
  };
}

/** Unlike other lists, it stays text, which the adapter reads, and may name a device twice. */
export function devices(text: string, earlier?: string): string {
  return earlier ? `${earlier},${word(text)}` : word(text);
}

export function pluginOption(text: string, earlier: OptionsByPlugin = {}): OptionsByPlugin {
  const [, plugin, option, value] = /^([^.=]+)\.([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!plugin) throw new InvalidArgumentError('Write NAME.OPTION=VALUE, as in nolima.question=twohop.');
  return { ...earlier, [plugin]: { ...earlier[plugin], [option]: value } };
}
