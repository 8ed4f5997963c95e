import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readMatrix, readRow } from './values';

const folder = mkdtempSync(join(tmpdir(), 'locos-values-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** After an odd number of other bytes. */
function stored(dtype, values, shape) {
  const path = join(folder, dtype);
  writeFileSync(path, Buffer.concat([Buffer.alloc(3), Buffer.from(values.buffer)]));
  return { name: 'matrix', path, offset: 3, dtype, shape };
}

test.each([
  ['BF16', Uint16Array.of(0x3f80, 0xc020, 0x3380, 0x7f80)],
  ['F16', Uint16Array.of(0x3c00, 0xc100, 0x0001, 0x7c00)],
  ['F32', Float32Array.of(1, -2.5, 2 ** -24, Infinity)],
])('%s rows are read apart, and what lies between them stays', (dtype, values) => {
  const into = new Float32Array(6).fill(7);
  readMatrix(stored(dtype, values, [2, 2]), into, 3);
  expect([...into]).toEqual([1, -2.5, 7, 2 ** -24, Infinity, 7]);
});

test('a matrix that takes several reads comes whole', () => {
  const values = new Float32Array(301 * 1000).map((_, index) => index);
  const into = new Float32Array(values.length);
  readMatrix(stored('F32', values, [301, 1000]), into);
  expect(into.findIndex((value, index) => value !== index)).toBe(-1);
});

test('a file that has lost its end is named, and never read as zeros', () => {
  expect(() => readRow(stored('BF16', Uint16Array.of(1, 2, 3), [2, 2]), 1)).toThrow('cut short');
});
