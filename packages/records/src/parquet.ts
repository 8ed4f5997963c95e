import { readFile } from 'node:fs/promises';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { assertFileSize, mapValues, sum, UserError } from '@locos/core';
import { decompress } from 'fzstd';
import { asyncBufferFromFile, type Compressors, parquetMetadataAsync, parquetReadObjects } from 'hyparquet';
import { assertRowCount } from './limits';
import { type Row, toRow } from './row';

/** Snappy, the usual codec, is built in. */
const compressors: Compressors = {
  GZIP: (input, length) => gunzipSync(input, { maxOutputLength: length || 1 }),
  BROTLI: (input, length) => brotliDecompressSync(input, { maxOutputLength: length || 1 }),
  ZSTD: (input, length) => decompress(input, new Uint8Array(length)),
};

/** Parquet's usual integer is 64 bits wide. Rows must hold what JSON would have given. */
function asJson(value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (Array.isArray(value)) return value.map(asJson);
  return value?.constructor === Object ? mapValues(value as Record<string, unknown>, asJson) : value;
}

export async function readParquetRows(path: string): Promise<Row[]> {
  try {
    const metadata = await parquetMetadataAsync(await asyncBufferFromFile(path));
    const groups = metadata.row_groups;
    assertRowCount(sum(groups.map(({ num_rows }) => Number(num_rows))), path);
    assertFileSize(sum(groups.map(({ total_byte_size }) => Number(total_byte_size))), `${path}, once unpacked,`);
    // From memory: given a file, hyparquet starts reads whose failures on damaged offsets nothing can catch.
    const { buffer, byteOffset, length } = await readFile(path);
    const file = buffer.byteLength === length ? buffer : buffer.slice(byteOffset, byteOffset + length);
    const values = await parquetReadObjects({ file, metadata, compressors });
    return values.map((value, index) => toRow(Object.entries(asJson(value) as object), `${path}, row ${index + 1}`));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(
      `${path} cannot be read as Parquet (${(error as Error).message}). Download it again, or save it as JSON Lines.`,
    );
  }
}
