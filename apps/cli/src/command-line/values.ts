import { InvalidArgumentError, Option } from 'commander';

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

export function parsed<T>(flags: string, description: string, parse: (text: string, earlier: T) => T): Option {
  return new Option(flags, description).argParser(parse);
}
