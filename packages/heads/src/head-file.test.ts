import { join } from 'node:path';
import { UserError } from '@locos/core';
import { expect, test } from 'vitest';
import { DATA, scratchFile } from '../../../tests/support/fixtures';
import { assertSameGrid, assertSameModel, readHeadFile } from './index';

const read = (text: string) => readHeadFile(scratchFile('heads.json', text));

test.each([
  '{"0-0":[0,1],"0-1":[-2],"1-0":[]}',
  '\ufeff{\r\n"meta":{},"scores":{"0-0":[0.5],"0-1":-2}}',
  '[["0-0",0.5],["0-1",-2]]',
])('%j is read', async (text) => {
  expect((await read(text)).scores).toMatchObject([
    { layer: 0, head: 0, score: 0.5 },
    { layer: 0, head: 1, score: -2 },
  ]);
});

test.each([
  ['{"0-0":[]}', 'holds no scores'],
  ['{"0_0":[1]}', 'expected a head'],
  ['{"0-0":[null]}', '"0-0"'],
  ['{"0-0":[NaN]}', 'not valid JSON'],
  ['[[0,1]]', '"0.0"'],
])('%s is refused', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test("another model's file is refused, even where its heads exist", async () => {
  const file = await read('{"meta":{"model":"a/small"},"scores":{"0-0":1,"0-1":1,"1-0":1,"1-1":1}}');
  expect(() => assertSameGrid(file, { layers: 3, heads: 2 }, 'f')).toThrow('2 layers of 2 heads');
  expect(() => assertSameModel(file, { name: 'a/other', weights: 'w' }, 'f')).toThrow(UserError);
  expect(() => assertSameModel(file, { name: 'a/Small@main', weights: 'w' }, 'f')).not.toThrow();
  expect(() =>
    assertSameModel({ meta: { model: 'a/small', weights: 'v' } }, { name: 'a/small', weights: 'w' }, 'f'),
  ).toThrow(UserError);
});

test.skipIf(!DATA)("Wu et al.'s published file is read (skipped without LOCOS_TEST_DATA)", async () => {
  expect((await readHeadFile(join(DATA, 'head-scores', 'wu', 'Qwen1.5-14B-Chat.json'))).scores).toHaveLength(1600);
});
