// hyparquet trusts a page's counts and lengths, so one wrong bit can make it loop for ever or fill the memory. These
// checks come first, and throw what is wrong.
import { createContext, Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import { sum } from '@locos/core';
import { errorCode } from '@locos/core/internal';
import { type ColumnMetaData, type Compressors, type FileMetaData, parquetSchema, type SchemaTree } from 'hyparquet';
import { parquetHeader } from 'hyparquet/src/column.js';
import { decompressPage } from 'hyparquet/src/datapage.js';
import {
  getMaxDefinitionLevel,
  getMaxRepetitionLevel,
  getPhysicalColumns,
  getSchemaPath,
  isFlatColumn,
} from 'hyparquet/src/schema.js';
import type { DataReader, PageHeader } from 'hyparquet/src/types.js';
import { checkRuns, countAtLevel, readerOf, take } from './parquet-runs';

/** A hundred times what unpacking takes. */
const PATIENCE = { milliseconds: 3000, bytesAMillisecond: 1000 };

const call = new Script('work()');
const context = createContext();

/** Damage can make a codec loop, which shows in nothing but the time. Only `vm` can stop code on its own thread. */
function stopIfEndless(bytes: number, work: () => void): void {
  try {
    const timeout = Math.ceil(PATIENCE.milliseconds + bytes / PATIENCE.bytesAMillisecond);
    call.runInContext(Object.assign(context, { work }), { timeout });
  } catch (error) {
    throw errorCode(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new Error('a page cannot be unpacked') : error;
  } finally {
    context.work = undefined;
  }
}

function assertAgrees(sound: boolean, subject: string): void {
  if (!sound) throw new Error(`its counts of ${subject} disagree`);
}

interface Column {
  type: ColumnMetaData['type'];
  schemaPath: SchemaTree[];
  unpack(bytes: Uint8Array, length: number): Uint8Array;
}

const withLength = (reader: DataReader): Uint8Array => take(reader, Buffer.from(take(reader, 4)).readUInt32LE());

function checkDataPage(header: PageHeader, body: Uint8Array, { type, schemaPath, unpack }: Column): void {
  const { data_page_header: v1, data_page_header_v2: v2, uncompressed_page_size: size } = header;
  const facts = header.type === 'DATA_PAGE' ? v1 : v2;
  if (!facts || (v1 && v2)) throw new Error('a page has no header');
  const reader = readerOf(v2 ? body : unpack(body, size));
  const checkLevels = (highest: number, length?: number): number => {
    if (!v2 && highest === 0) return facts.num_values;
    return countAtLevel(v2 ? take(reader, length) : withLength(reader), highest, facts.num_values);
  };
  checkLevels(getMaxRepetitionLevel(schemaPath), v2?.repetition_levels_byte_length);
  const defined = checkLevels(getMaxDefinitionLevel(schemaPath), v2?.definition_levels_byte_length);
  if (v2 && isFlatColumn(schemaPath)) assertAgrees(defined === v2.num_values - v2.num_nulls, 'empty cells');
  const levelBytes = reader.offset;
  const rest = take(reader, reader.view.byteLength - levelBytes);
  const values = v2?.is_compressed && size > levelBytes ? unpack(rest, size - levelBytes) : rest;
  if (defined === 0 || !/RLE|DICTIONARY/.test(facts.encoding)) return;
  if (type === 'BOOLEAN' || (v2 && facts.encoding === 'RLE')) checkRuns(withLength(readerOf(values)), 1, defined);
  else if (v2 || values[0] !== 0) checkRuns(values.subarray(1), values[0], defined);
}

function checkChunk(file: Uint8Array, chunk: ColumnMetaData, column: Column): void {
  const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const reader = readerOf(take({ ...readerOf(file), offset: start }, Number(chunk.total_compressed_size)));
  let left = Number(chunk.num_values);
  while (reader.offset < reader.view.byteLength - 1) {
    const header = parquetHeader(reader);
    const body = take(reader, header.compressed_page_size);
    const size = header.uncompressed_page_size;
    if (header.crc !== undefined && header.crc >>> 0 !== crc32(body)) throw new Error('a page fails its checksum');
    assertAgrees(size >= 0 && size <= chunk.total_uncompressed_size, 'bytes');
    if (header.type === 'DICTIONARY_PAGE') {
      assertAgrees(Number(header.dictionary_page_header?.num_values) <= 8 * size, 'values');
      column.unpack(body, size);
      continue;
    }
    const count = Number((header.data_page_header_v2 ?? header.data_page_header)?.num_values);
    left -= count;
    assertAgrees(count >= 0 && left >= 0, 'values');
    checkDataPage(header, body, column);
  }
  assertAgrees(left === 0, 'values');
}

export function checkPages(file: Uint8Array, metadata: FileMetaData, compressors: Compressors): void {
  const { row_groups: groups, schema } = metadata;
  assertAgrees(sum(groups.map(({ num_rows }) => Number(num_rows))) === Number(metadata.num_rows), 'rows');
  const leaves = getPhysicalColumns(parquetSchema(metadata));
  for (const { columns, num_rows } of groups.filter((group) => group.num_rows !== 0n)) {
    assertAgrees(columns.length === leaves.length, 'columns');
    for (const [index, { meta_data: chunk }] of columns.entries()) {
      if (chunk?.path_in_schema.join('.') !== leaves[index]) throw new Error('a column is not in its schema');
      const schemaPath = getSchemaPath(schema, chunk.path_in_schema);
      if (chunk.type !== schemaPath.at(-1)?.element.type) throw new Error('a column has two types');
      const repeats = getMaxRepetitionLevel(schemaPath) > 0;
      assertAgrees(repeats ? chunk.num_values >= num_rows : chunk.num_values === num_rows, 'rows');
      const unpack: Column['unpack'] = (bytes, length) => decompressPage(bytes, length, chunk.codec, compressors);
      stopIfEndless(Number(chunk.total_uncompressed_size), () =>
        checkChunk(file, chunk, { type: chunk.type, schemaPath, unpack }),
      );
    }
  }
}
