import { formatHead, type Head } from '@locos/core';

interface NamedHeads<T> {
  name: string;
  heads: T[];
}

/** Of two rankings' first `top` heads: those in both, in the first alone and in the second alone. Any may be empty. */
export function consensusSets<T extends Head>(a: NamedHeads<T>, b: NamedHeads<T>, top: number): NamedHeads<T>[] {
  const cut = (from: NamedHeads<T>, other: NamedHeads<T>, inOther: boolean): T[] => {
    const names = new Set(other.heads.slice(0, top).map(formatHead));
    return from.heads.slice(0, top).filter((head) => names.has(formatHead(head)) === inOther);
  };
  return [
    { name: `${a.name}&${b.name}`, heads: cut(a, b, true) },
    { name: `${a.name}-not-${b.name}`, heads: cut(a, b, false) },
    { name: `${b.name}-not-${a.name}`, heads: cut(b, a, false) },
  ];
}
