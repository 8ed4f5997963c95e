import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '@locos/core';
import { describe, expect, test } from 'vitest';
import { FIXTURES, readJson, scratchFile } from '../../../tests/support/fixtures';
import { seededDraws } from '../../../tests/support/fuzz';
import { readRows } from './index';

const PARQUET = join(FIXTURES, 'parquet');
const FLIPS = 250;
const ROWS = readJson(PARQUET, 'rows.json').pages.map(({ a, ...rest }) => (a === null ? rest : { a, ...rest }));
const fieldsOf = async (path) => (await readRows(path, { name: 'rows', columns: [] })).map(({ fields }) => fields);
const bytesOf = (name) => readFileSync(join(PARQUET, `${name}.parquet`));
const footerStart = (bytes) => bytes.length - 8 - bytes.readUInt32LE(bytes.length - 8);

/** The rows of each copy of a file that is read with one of `bits` flipped. The others must be refused by name. */
async function readFlipped(bytes, bits) {
  const path = scratchFile('t.parquet', '');
  const read = [];
  for (const bit of bits) {
    writeFileSync(path, bytes.with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit % 8))));
    try {
      read.push(await fieldsOf(path));
    } catch (error) {
      if (!(error instanceof UserError && error.message.includes(path)))
        throw new Error(`Bit ${bit}`, { cause: error });
    }
  }
  expect(read.length).toBeLessThan(bits.length);
  return read;
}

const LAYOUTS = ['none', 'snappy', 'gzip', 'zstd', 'brotli'].flatMap((codec) => [`${codec}-v1`, `${codec}-v2`]);

describe.each(LAYOUTS)('%s', (layout) => {
  const bitsInPages = (bytes) => {
    const draw = seededDraws(1 + LAYOUTS.indexOf(layout));
    return Array.from({ length: FLIPS }, () => draw(8 * footerStart(bytes)));
  };

  test.each(['', '-crc'])('gives the rows that pyarrow was given%s', async (checksums) => {
    expect(await fieldsOf(join(PARQUET, `pages-${layout}${checksums}.parquet`))).toEqual(ROWS);
  });

  test('with checksums, a flipped bit in a page is refused or changes nothing', async () => {
    const bytes = bytesOf(`pages-${layout}-crc`);
    for (const rows of await readFlipped(bytes, bitsInPages(bytes))) expect(rows).toEqual(ROWS);
  });

  test('without checksums, it is refused or loses no row', async () => {
    const bytes = bytesOf(`pages-${layout}`);
    for (const rows of await readFlipped(bytes, bitsInPages(bytes))) expect(rows).toHaveLength(ROWS.length);
  });
});

test('any flipped bit in the footer is refused or loses no row', async () => {
  const bytes = bytesOf('pages-zstd-v2');
  const bits = Array.from(
    { length: 8 * (bytes.length - footerStart(bytes)) },
    (_, back) => 8 * bytes.length - 1 - back,
  );
  for (const rows of await readFlipped(bytes, bits)) expect(rows).toHaveLength(ROWS.length);
});

test.each([
  ['a changed letter', 'pages-none-v1-crc', '東京 1', Buffer.from('西'), 'a page fails its checksum'],
  ['a byte that is no letter', 'pages-none-v1', '東京 1', [0xff], 'not valid for encoding utf-8'],
  // In place of the first indices into the dictionary, which follow the definition levels and their width of 3 bits.
  ['a run of a billion values', 'pages-none-v2', [0xdf, 3], [0xdf, 3, 0xfe, 0xff, 0xff, 0xff, 7], 'a run is longer'],
  // In place of the dictionary's first literal: one of length -5, which leads back to itself.
  [
    'a Snappy stream without end',
    'pages-snappy-v1',
    [0x2c, 8, 0, 0, 0],
    [0xfc, 0xfa, 0xff, 0xff, 0xff],
    'cannot be unpacked',
  ],
])('%s is refused', async (_, name, sound, damaged, message) => {
  const bytes = bytesOf(name);
  bytes.set(damaged, bytes.indexOf(Buffer.from(sound)));
  await expect(fieldsOf(scratchFile('t.parquet', bytes))).rejects.toThrow(message);
});

test('numbers and dates are read as their writer prints them', async () => {
  expect(await fieldsOf(join(PARQUET, 'typed.parquet'))).toEqual([
    { decimal: '19.90', single: 19.9, long: '12345678901234567891', date: '2024-03-05' },
  ]);
});
