import { readRleBitPackedHybrid } from 'hyparquet/src/encoding.js';
import { readVarInt } from 'hyparquet/src/thrift.js';
import type { DataReader } from 'hyparquet/src/types.js';

/** Writers fill the last packed run up to a block, of which DuckDB's 256 values are the largest. */
const MAX_PADDING = 1024;

export function readerOf({ buffer, byteOffset, byteLength }: Uint8Array): DataReader {
  return { view: new DataView(buffer, byteOffset, byteLength), offset: 0 };
}

/** The next bytes. A damaged header may give any length, or none. */
export function take(reader: DataReader, length = Number.NaN): Uint8Array {
  const { view, offset } = reader;
  if (!(Number.isInteger(length) && length >= 0 && offset >= 0 && offset + length <= view.byteLength)) {
    throw new Error('a part runs past its end');
  }
  reader.offset += length;
  return new Uint8Array(view.buffer, view.byteOffset + offset, length);
}

/** Checks that Parquet's repeated and bit-packed runs hold `count` values of `width` bits, and not vastly more. */
export function checkRuns(bytes: Uint8Array, width: number, count: number): void {
  const reader = readerOf(bytes);
  for (let left = count; left > 0; ) {
    const header = readVarInt(reader) >>> 0;
    const packed = header % 2 === 1;
    const length = (header >>> 1) * (packed ? 8 : 1);
    if (!(width <= 32 && length <= left + MAX_PADDING)) throw new Error('a run is longer than its page');
    reader.offset += Math.ceil(((packed ? length : 1) * width) / 8);
    left -= length;
  }
}

/** Checks a page's `count` repetition or definition levels, and counts those that are the `highest`. */
export function countAtLevel(bytes: Uint8Array, highest: number, count: number): number {
  if (highest === 0) return count;
  const width = 32 - Math.clz32(highest);
  checkRuns(bytes, width, count);
  const levels = new Uint8Array(count);
  readRleBitPackedHybrid(readerOf(bytes), width, levels, bytes.length);
  if (levels.some((level) => level > highest)) throw new Error('a value lies deeper than its column');
  return levels.reduce((total, level) => total + Number(level === highest), 0);
}
