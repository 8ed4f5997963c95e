// `checkBackend` under the emulation must fail a copy of the backend that has one fault in a kernel.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkBackend } from '@locos/transformer';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../tests/support/fixtures';
import { own } from './toolchain.mjs';

const PATHS = {
  fp32: { index: 0, precision: 'fp32' },
  mma: { index: 0, precision: 'bf16' },
  wgmma: { index: 1, precision: 'bf16' },
};
/** From a comparison with the reference, and not from a copy that merely fails to compile. */
const WRONG_VALUE = / has .*, not /;

async function checkCopy(path, member, file, before, after) {
  const copy = scratchFolder();
  for (const part of ['src', 'kernels'])
    cpSync(own(`../../packages/model-cuda/${part}`), join(copy, part), { recursive: true });
  const text = readFileSync(join(copy, 'kernels', file), 'utf8');
  expect(text).toContain(before);
  writeFileSync(join(copy, 'kernels', file), text.replace(before, after));
  const { createCudaBackend } = await import(join(copy, 'src', 'index.ts'));
  const backend = await createCudaBackend(PATHS[path]);
  return checkBackend(backend, { only: [member] })
    .then(() => 'It conforms.', String)
    .finally(backend.close);
}

test('a copy with no fault conforms', async () => {
  expect(await checkCopy('wgmma', 'attend', 'attention.cu', '', '')).toBe('It conforms.');
});

test.each([
  ['a mask that is off by one', 'fp32', 'attend', 'attention.cu', '8 * n + i < end', '8 * n + i <= end'],
  ['no barrier between tiles', 'fp32', 'attend', 'attention.cu', '__syncthreads();', '', /races/],
  ['no wait for the copies', 'mma', 'attend', 'attention.cu', 'awaitCopies();', ''],
  ['two fragments swapped', 'mma', 'attend', 'tile-products.cuh', 'a, b[0], b[1]', 'a, b[1], b[0]'],
  ['a wrong swizzle', 'wgmma', 'attend', 'tile-products.cuh', 'row % 8 * 8', 'row % 4 * 8'],
  ['no wait for the products', 'wgmma', 'attend', 'tile-products.cuh', 'awaitWideProducts();', ''],
  ['no barrier before a second sum', 'fp32', 'normScales', 'common.cuh', '__syncthreads();', '', /races.*common\.cuh/],
  ['no barrier after blocking keys', 'fp32', 'pattern', 'taps.cu', '__syncthreads();', '', /races .* global memory/],
  ['a wrong index', 'fp32', 'rotate', 'operations.cu', 'head / heads', 'head % heads'],
  [
    'one thread too many',
    'fp32',
    'pick',
    'arrays.cu',
    'threadNumber() < count',
    'threadNumber() <= count',
    /out of bounds/,
  ],
])('%s is caught in %s', async (_, path, member, file, before, after, symptom = WRONG_VALUE) => {
  expect(await checkCopy(path, member, file, before, after)).toMatch(symptom);
});
