import { readFile } from 'node:fs/promises';
import { brotliDecompressSync, gunzipSync, zstdDecompressSync } from 'node:zlib';
import { range, sum, UserError } from '@locos/core';
import { assertFileSize, mapValues } from '@locos/core/internal';
import {
  asyncBufferFromFile,
  type Compressors,
  type ParquetParsers,
  parquetMetadataAsync,
  parquetReadObjects,
  parquetSchema,
  type SchemaElement,
} from 'hyparquet';
import { assertRowCount } from './limits';
import { checkPages } from './parquet-pages';
import { type Row, toRow } from './row';

/** Snappy, the usual codec, is built in. */
const compressors: Compressors = {
  GZIP: (input, length) => gunzipSync(input, { maxOutputLength: length || 1 }),
  BROTLI: (input, length) => brotliDecompressSync(input, { maxOutputLength: length || 1 }),
  ZSTD: (input, length) => zstdDecompressSync(input, { maxOutputLength: length || 1 }),
};

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
const parsers: Partial<ParquetParsers> = {
  stringFromBytes: (bytes) => bytes && utf8.decode(bytes),
};

/** Parquet's usual integer is 64 bits wide. Rows must hold what JSON would have given. */
function asJson(value: unknown): unknown {
  // An empty cell is null.
  if (value === undefined) throw new Error('a value is missing');
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (Array.isArray(value)) return value.map(asJson);
  return value?.constructor === Object ? mapValues(value as Record<string, unknown>, asJson) : value;
}

/** A cell as its writer would print it: 19.90 with a decimal's places, and 19.9 for the fp32 number nearest to that. */
function asWritten(value: unknown, column?: SchemaElement): unknown {
  if (value instanceof Date && column?.converted_type === 'DATE') return value.toISOString().split('T')[0];
  if (typeof value !== 'number') return asJson(value);
  if (column?.converted_type === 'DECIMAL') return value.toFixed(column.scale);
  if (column?.type !== 'FLOAT') return value;
  const roundings = range(1, 10).map((digits) => Number(value.toPrecision(digits)));
  return roundings.find((rounded) => Math.fround(rounded) === value);
}

export async function readParquetRows(path: string): Promise<Row[]> {
  try {
    // The search for geometry columns never ends in some damaged schemas.
    const metadata = await parquetMetadataAsync(await asyncBufferFromFile(path), { geoparquet: false });
    const groups = metadata.row_groups;
    assertRowCount(sum(groups.map(({ num_rows }) => Number(num_rows))), path);
    const sizes = groups.flatMap(({ columns }) => columns.map(({ meta_data }) => meta_data?.total_uncompressed_size));
    assertFileSize(sum(sizes.map((size) => Math.abs(Number(size ?? 0)))), `${path}, once unpacked,`);
    // From memory: given a file, hyparquet starts reads whose failures on damaged offsets nothing can catch.
    const bytes = await readFile(path);
    checkPages(bytes, metadata, compressors);
    const { buffer, byteOffset, length } = bytes;
    const file = buffer.byteLength === length ? buffer : buffer.slice(byteOffset, byteOffset + length);
    const values = await parquetReadObjects({ file, metadata, compressors, parsers });
    const columns = new Map(parquetSchema(metadata).children.map(({ element }) => [element.name, element]));
    return values.map((cells, index) =>
      toRow(
        Object.entries(cells).map(([name, value]) => [name, asWritten(value, columns.get(name))]),
        `${path}, row ${index + 1}`,
      ),
    );
  } catch (error) {
    if (UserError.isInstance(error)) throw error;
    throw new UserError(
      `${path} cannot be read as Parquet (${(error as Error).message}). Download it again, or save it as JSON Lines.`,
    );
  }
}
