import { createHash } from 'node:crypto';

export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}

/** A name for JSON-like data, in which typed arrays stand for their bytes. */
export function hashOf(...values: unknown[]): string {
  const json = JSON.stringify(values, (_, value) =>
    ArrayBuffer.isView(value) ? bytesOf(value).toString('base64') : value,
  );
  return createHash('sha256').update(json).digest('hex').slice(0, 32);
}

/** A pseudo-random order that depends only on the number of items and on `seed`, which may be any JSON values. */
export function shuffled<T>(items: readonly T[], ...seed: unknown[]): T[] {
  return items
    .map((item, index) => ({ item, key: hashOf(seed, index) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ item }) => item);
}
