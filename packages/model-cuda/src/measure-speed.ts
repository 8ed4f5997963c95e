import { randomBytes } from 'node:crypto';
import { BYTES_PER_VALUE } from '@locos/transformer';
import type { ValueType } from './arrays';
import type { Card } from './card';

const SIZE = 4096;
const PRODUCTS = 10;
/** Masks that keep every exponent in a word near zero, in either type. */
const [KEPT_BITS, SET_BITS] = [0x81ff81ff, 0x3c003c00];

/** Operations a second of a bare product. A card is faster on zeros than on real data, so it is given noise. */
export async function measureSpeed(card: Card, type: ValueType): Promise<number> {
  const bytes = SIZE ** 2 * BYTES_PER_VALUE[type];
  const words = new Uint32Array(randomBytes(2 ** 16 + 4).buffer).map((word) => (word & KEPT_BITS) | SET_BITS);
  const input = card.allocate(2 * bytes);
  card.upload(input, bytes, (part) =>
    Buffer.from(part.buffer, part.byteOffset, part.length).fill(new Uint8Array(words.buffer)),
  );
  const shape = { rows: SIZE, inner: SIZE, columns: SIZE, transposed: 'right', inType: type, outType: type } as const;
  const time = (): number => {
    const started = performance.now();
    for (let product = 0; product < PRODUCTS; product++) card.multiply(shape, input + bytes, input, input);
    card.wait();
    return (performance.now() - started) / 1000;
  };
  const seconds = Math.min(time(), time());
  card.free(input);
  return (2 * PRODUCTS * SIZE ** 3) / seconds;
}
