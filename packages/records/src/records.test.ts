import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DATA, FIXTURES, readJson, scratchFile, scratchFolder } from '../../../tests/support/fixtures';
import { folderWith } from '../../../tests/support/folders';
import { seededDraws } from '../../../tests/support/fuzz';
import { findDataFiles, readProse, readRows } from './index';

const KIND = { name: 'rows', columns: ['a', 'b'] };
const PARQUET = join(FIXTURES, 'parquet');
const fieldsOf = async (path) => (await readRows(path, KIND)).map(({ fields }) => fields);
const read = (name, content) => fieldsOf(scratchFile(name, content));

test.each(['snappy', 'gzip', 'zstd', 'brotli'])(
  "pyarrow's %s file gives the rows that it was made from",
  async (codec) => {
    const [{ cluster, ...first }, second] = readJson(PARQUET, 'rows.json').trials;
    expect(await fieldsOf(join(PARQUET, `trials-${codec}.parquet`))).toEqual([first, second]);
  },
);

test('any text comes back from every text format', async () => {
  const draw = seededDraws(7);
  const pieces = ['"', '""', ',', ', "', ';', '\t', '|', '\n', ' ', '\\', '[', '{', 'é', '🐝', 'word'];
  const cell = () => `${Array.from({ length: draw(6) }, () => pieces[draw(pieces.length)]).join('')}x`;
  const rows = Array.from({ length: 300 }, () => ({ a: cell(), b: cell() }));
  const table = (separator) =>
    [['a', 'b'], ...rows.map(Object.values)]
      .map((cells) => cells.map((text) => `"${text.replaceAll('"', '""')}"`).join(separator))
      .join('\r\n');
  const files = [
    JSON.stringify(rows, null, 1),
    rows.map((row) => JSON.stringify(row)).join('\n'),
    ...[',', ', ', ';', '\t'].map(table),
  ];
  for (const content of files) expect(await read('file', content)).toEqual(rows);
});

test.each([
  ['t.csv', 'Notes\n\na,b\n"1\n2",3\n\n4,5,6', 't.csv, line 7 has more cells'],
  ['t.csv', 'a,b\n1,2\n"3,4\n5,6', 't.csv, line 3 has a cell that opens with a quote'],
  ['t.csv', 'a,b,A\n1,2,3', 'line 2 gives "a" twice'],
  ['t.json', '[{"a":1},2]', 't.json, row 2 is not an object'],
  ['t.jsonl', 'version https://git-lfs.github.com/spec/v1\n', 'git lfs pull'],
  ['t.parquet', readFileSync(join(PARQUET, 'controls.parquet')).subarray(0, 600), 'cannot be read as Parquet'],
])('a faulty %s is refused with its place and cause', async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

const utf16 = (text, order) => {
  const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
  return order === 'be' ? bytes.swap16() : bytes;
};

describe.each(['le', 'be'])('UTF-16%s with its mark', (order) => {
  test.each([
    ['t.txt', 'a\tb\r\n上 🐝\t丢\r\n'],
    ['t.jsonl', '{"a":"上 🐝","b":"丢"}\r\n'],
    ['t', '[{"a":"上 🐝","b":"丢"}]'],
  ])('%s is read', async (name, text) => {
    expect(await read(name, utf16(text, order))).toEqual([{ a: '上 🐝', b: '丢' }]);
  });

  test('filler is read', async () => {
    expect(await readProse(scratchFile('book.txt', utf16('風停了。\r\n', order)))).toBe('風停了。');
  });

  test('half of a character is not counted as a line break', async () => {
    // U+4E0A holds the byte of a line feed.
    expect(await read('t.csv', utf16(`a,b\n${'上'.repeat(1_000_002)},1`, order))).toHaveLength(1);
  });
});

test.each(['19.90', '3.0', '12345678901234567891', '-0.50', '1e3', '1E+400', '0.10000000000000000001', '0.0000001'])(
  'the number %s keeps its spelling',
  async (number) => {
    const row = `{"a":${number},"b":["\\\\","\\"1.0",${number},7,2.5]}`;
    for (const content of [row, `[${row}]`]) {
      expect(await read('t.json', content)).toEqual([{ a: number, b: ['\\', '"1.0', number, 7, 2.5] }]);
    }
  },
);

test.each([
  ['t.arrow', /is an Arrow file.*to_parquet/],
  ['t.xlsx', /is a workbook.*CSV/],
  ['t.jsonl.gz', /is compressed\. Unpack/],
])('%s gets advice that fits it, whatever its size', async (name, message) => {
  for (const bytes of [100, 2e6]) await expect(read(name, Buffer.alloc(bytes, 0xff))).rejects.toThrow(message);
});

test('a folder of Arrow files gets that advice too', async () => {
  const folder = folderWith({ 'data-00000-of-00001.arrow': '', 'state.json': '{}', 'dataset_info.json': '{}' });
  await expect(findDataFiles(folder)).rejects.toThrow(/Arrow files.*to_parquet/);
});

describe('limits', () => {
  test('a cell may hold millions of quotes', async () => {
    const [{ a }] = await read('t.csv', `a,b\n"${'""'.repeat(1e7)}",1`);
    expect(a).toHaveLength(1e7);
  });

  test('JSON may be nested 100 levels deep, and no deeper', async () => {
    const nested = (levels) => `{"a":${'['.repeat(levels - 1)}${']'.repeat(levels - 1)}}`;
    expect(await read('t.jsonl', nested(100))).toHaveLength(1);
    for (const levels of [101, 20_000]) {
      await expect(read('t.jsonl', nested(levels))).rejects.toThrow('line 1 is nested over the limit of 100 levels');
    }
  });

  const OVER = 1_000_001;
  test.each([
    ['t.jsonl', '{"a":"\\"\\\\"}\n'.repeat(OVER)],
    ['t.json', `[${'{"a":[1,2]},'.repeat(OVER)}{}]`],
    ['t.csv', `a,b\r${'"x\ny",1\r'.repeat(OVER)}`],
  ])('%s with too many rows', async (name, content) => {
    await expect(read(name, content)).rejects.toThrow('over the limit of 1000000 rows');
  });

  test('a Parquet file with too many rows', async () => {
    await expect(fieldsOf(join(PARQUET, 'too-many-rows.parquet'))).rejects.toThrow('over the limit of 1000000 rows');
  });

  test('line breaks and commas inside a row, and empty rows, are not counted', async () => {
    const long = '\\",\n'.repeat(OVER);
    expect(await read('t.json', JSON.stringify([{ a: long, b: Array(OVER).fill(1) }], null, 1))).toHaveLength(1);
    expect(await read('t.csv', `a,b\n"${'x\n'.repeat(OVER)}",1\n${',\n'.repeat(OVER)}`)).toHaveLength(1);
  });

  test.each([
    [60e6, 'a row over the limit of 50 MB'],
    [501e6, 'over the limit of 500 MB'],
  ])('one line of %d bytes', async (bytes, message) => {
    const path = scratchFile('t.jsonl', '{"a":"');
    truncateSync(path, bytes);
    await expect(fieldsOf(path)).rejects.toThrow(message);
  });
});

test('a folder gives each data file once, without hidden files and metadata', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'data'));
  for (const name of ['README.md', '._a.json', 'dataset_info.json', 'data/a.json', 'data/a.parquet', 'data/b.csv']) {
    writeFileSync(join(folder, name), '');
  }
  expect((await findDataFiles(folder)).map((path) => basename(path))).toEqual(['a.json', 'b.csv']);
  await expect(findDataFiles(join(folder, 'none'))).rejects.toThrow('does not exist');
});

describe('prose', () => {
  const CLEAN = 'The wind dropped and the rain came in over the hill.\n\nNobody went to the market on that day.';
  const WRAPPED = CLEAN.replace(/(and|in|to) /g, '$1\n');
  const GUTENBERG = `The licence\n\n*** START OF THE PROJECT GUTENBERG EBOOK\nRAIN ***\n\nProduced by A and\nB\n\n${WRAPPED}\n\nEnd of Project Gutenberg's Rain\n\n*** END OF THE PROJECT GUTENBERG EBOOK ***\nTerms`;

  test.each([CLEAN, WRAPPED, WRAPPED.replaceAll('\n', ' \n\n  '), `\ufeff${GUTENBERG}`.replaceAll('\n', '\r\n')])(
    '%j reads as the clean text',
    async (content) => expect(await readProse(scratchFile('book.txt', content))).toBe(CLEAN),
  );

  test('lines of Chinese are joined with no space', async () => {
    expect(await readProse(scratchFile('book.txt', '風停了，\n雨又下\n起來。\n'))).toBe('風停了，雨又下起來。');
  });

  test('an empty file or folder is refused', async () => {
    for (const path of [scratchFile('book.txt', ' \n'), scratchFolder()])
      await expect(readProse(path)).rejects.toThrow('no text');
  });

  test.skipIf(!DATA).each([
    ['11-0.txt', 'her sister on the bank, and', /^ALICE’S.*THE END$/s],
    ['1342-0.txt', 'in possession of a good fortune', /^PRIDE.*uniting them\.$/s],
    ['27166-0.txt', '還牽著己逝的寂寞的時光', /^《魯迅.*以免遺忘。$/s],
  ])('the book %s is read as it is (skipped without LOCOS_TEST_DATA)', async (book, joined, whole) => {
    const text = await readProse(join(DATA, 'books', book));
    expect([text.includes(joined), whole.test(text), /gutenberg|\r/i.test(text)]).toEqual([true, true, false]);
  });
});
