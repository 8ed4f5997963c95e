import { hash } from 'node:crypto';

export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

function jsonOf(data: unknown): string {
  return JSON.stringify(data, (_, value) => (ArrayBuffer.isView(value) ? bytesOf(value).toString('base64') : value));
}

const nameOf = (json: string): string => hash('sha256', json).slice(0, 32);

/** A name for JSON-like data, in which typed arrays stand for their bytes. */
export function hashOf(...values: unknown[]): string {
  return nameOf(jsonOf(values));
}

/** A whole number of `bits` bits that depends only on `seed`. `bits` is a multiple of 4, and at most 52. */
export function hashBits(bits: number, ...seed: unknown[]): number {
  return Number.parseInt(hashOf(...seed).slice(0, bits / 4), 16);
}

/** A pseudo-random order that depends only on the number of items and on `seed`, which may be any JSON values. */
export function shuffled<T>(items: readonly T[], ...seed: unknown[]): T[] {
  const seedJson = jsonOf(seed);
  return items
    .map((item, index) => ({ item, key: nameOf(`[${seedJson},${index}]`) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ item }) => item);
}
