// What the emulation holds a kernel and its host to, each shown by a kernel of a few lines.
import { createHash } from 'node:crypto';
import { range } from '@locos/core';
import { inspectCuda } from '@locos/model-cuda';
import { describe, expect, test } from 'vitest';
import { openCard } from '../../packages/model-cuda/src/card';
import { sourceOf } from '../../packages/model-cuda/src/sources';

const VALUES = 64;
const [ampere, hopper] = [openCard(0), openCard(1)];

/** Runs `body` on fresh memory, `out`, and gives what that then holds. */
function run(body, { card = ampere, grid = [1], threads = VALUES, shared = 0, bounds = '', other = 0 } = {}) {
  const text = `#include "common.cuh"
    KERNEL ${bounds} probe(float* out, float* other) { int t = threadIdx.x; float* shared = (float*)sharedMemory;
    ${body} }`;
  const launch = card.kernel(
    { ...sourceOf('arrays.cu'), name: 'probe.cu', text, defines: keyOf(text) },
    'probe',
    shared,
  );
  const out = card.allocate(4 * VALUES);
  launch(grid, threads, out, other);
  return [...card.download(new Float32Array(VALUES), out)];
}

/** A card tells modules apart by their names and defines. */
const keyOf = (text) => ({ [`TEXT_${digestOf(text)}`]: 1 });
const digestOf = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);
const each = (value) => range(0, VALUES).map(value);

// Without cards, the device tests would be skipped and the command would pass.
test('the product finds the stand-ins', () => {
  const { cards, libraries, problem } = inspectCuda();
  expect([problem, ...cards.map(({ name }) => name)]).toEqual([undefined, 'Emulated sm_86', 'Emulated sm_90']);
  for (const path of Object.values(libraries)) expect(path).toContain('locos-cuda-emulation');
});

test('ptx.cuh is the one that the stand-in was written for', () => {
  const advice = 'Make include/ptx.cuh and its instructions do what the new ptx.cuh does, then record its digest here';
  expect(digestOf(sourceOf('arrays.cu').headers['ptx.cuh']), advice).toBe('28e4a089e8f17ea6');
});

test.each([
  ['fresh memory is NaN', '', () => NaN],
  ['so is shared memory', 'out[t] = shared[t];', () => NaN],
  ['and a shared variable', '__shared__ float own[64]; out[t] = own[t]; own[t] = 1;', () => NaN],
  ['a barrier shows all writes', 'shared[t] = t; __syncthreads(); out[t] = shared[63 - t];', (t) => 63 - t],
  [
    'atomics do not race',
    'if (!t) *shared = 0; __syncthreads(); atomicAdd(shared, 2); __syncthreads(); out[t] = *shared;',
    () => 128,
  ],
  ['a shuffle stays in its warp', 'out[t] = __shfl_sync(WARP, t, 35);', (t) => (t < 32 ? 3 : 35)],
  ['or in its width', 'out[t] = __shfl_down_sync(WARP, t, 3, 8);', (t) => (t % 8 < 5 ? t + 3 : t)],
  [
    'half a warp may vote',
    'out[t] = t % 32 < 16 ? __ballot_sync(0xffff, t % 2) : 0;',
    (t) => (t % 32 < 16 ? 0xaaaa : 0),
  ],
  ['bf16 ties round to even', 'out[t] = __uint_as_float(packBf16(0, 257 + t % 2 * 2));', (t) => (t % 2 ? 260 : 256)],
  ...[
    ['a copy has not landed before its wait', '', () => NaN],
    ['and has after it', 'awaitCopies();', (t) => (t < 32 ? 7 : 0)],
  ].map(([name, wait, expected]) => [
    name,
    `out[t] = 7; shared[4 * t] = 1; __syncthreads(); startCopy(shared + 4 * t, out, t < 32); ${wait} __syncthreads();
     out[t] = shared[4 * t];`,
    expected,
  ]),
])('%s', (_, body, expected) => {
  expect(run(body, { shared: 1024 })).toEqual(each(expected));
});

describe('a kernel fails for', () => {
  const product =
    'float sum[8][4] = {}; startWideProduct(sum, describe(shared), describe(shared)); awaitWideProducts();';
  const wide = { card: hopper, threads: 128, shared: 8192 };

  test.each([
    [
      'a write past the end',
      'out[t + 1] = 0;',
      /write of 4 bytes .* out of bounds, in thread \(63, 0, 0\).* probe\.cu:3/,
    ],
    ['a read before the start', 'out[t] = out[t - 1];', /read of 4 bytes .* out of bounds/],
    ['a null pointer', 'out[t] = *other;', /read of 4 bytes at 0 is out of bounds/],
    ['a misaligned vector, though one value is used', 'out[t] = load4(out + 2, F32, 0).x;', /not aligned/],
    ['more shared memory than its launch gave', 'shared[t] = 0;', /out of bounds/, { shared: 252 }],
    ['an index past a shared array', '__shared__ float a[63]; a[t] = t; out[t] = a[0];', /index is out of bounds/],
    ['a copy from past the end', 'startCopy(shared, out + 64, true);', /read of 16 bytes/, { shared: 16 }],
    [
      'a barrier that some threads leave before',
      'if (t < 40) __syncthreads();',
      /thread 40 never reaches this barrier/,
    ],
    [
      'a race that changes no value',
      'shared[t] = 1; __syncthreads(); shared[t] = shared[63 - t];',
      /races/,
      { shared: 256 },
    ],
    ['two blocks that write one place', 'out[t] = 1;', /races .* global memory/, { grid: [2] }],
    ['two barriers taken for one', 'if (t < 32) __syncthreads();\nelse __syncthreads();', /never reaches this barrier/],
    ['a shuffle that a lane misses', 'if (t != 5) __shfl_xor_sync(WARP, t, 1);', /thread 5 never reaches/],
    ['a shuffle from outside its mask', 'if (t < 16) __shfl_xor_sync(0xffff, t, 16);', /takes no part/],
    ['a number that a card would clamp', 'out[t] = (int)(1e9f * t);', /does not fit/],
    ['a grid that is too tall', '', /grid cannot be/, { grid: [1, 65_536] }],
    ['a block that is too large', '', /cannot be 1025/, { threads: 1025 }],
    ['a block past its launch bounds', '', /cannot be 64/, { bounds: '__launch_bounds__(2 * (8 + 8), 1)' }],
    ['more shared memory than its card has', '', /has no 101377 bytes/, { shared: 99 * 1024 + 1 }],
    ['wgmma on Ampere', product, /wgmma needs sm_90a/],
    ['wgmma with no fence', product, /no wgmma\.fence/, wide],
    [
      'wgmma with no proxy fence',
      `shared[t] = 0; __syncthreads(); beginWideProducts(); ${product}`,
      /no proxy fence/,
      wide,
    ],
  ])('%s', (_, body, reason, settings?) => {
    expect(() => run(body, settings)).toThrow(reason);
  });

  test('memory that was freed', () => {
    const other = ampere.allocate(4);
    ampere.free(other);
    expect(() => run('out[t] = *other;', { other })).toThrow('in freed memory');
    expect(() => ampere.free(other)).toThrow('not allocated');
  });

  test("the other card's memory", () => {
    const other = hopper.allocate(4);
    hopper.wait();
    expect(() => run('out[t] = *other;', { other })).toThrow('out of bounds');
  });
});

test('an upload reads pinned memory only when the host waits', () => {
  const address = ampere.allocate(1);
  let staged: Uint8Array;
  ampere.upload(address, 1, (part) => {
    staged = part.fill(1);
  });
  staged.fill(2);
  expect(ampere.download(new Uint8Array(1), address)[0]).toBe(2);
});

test.each([
  ['too small', 0, 'out of bounds'],
  ['misaligned', 4, 'not aligned'],
])('a product fails if its output is %s, even one that nothing reads', (_, offset, reason) => {
  const [input, out] = [ampere.allocate(256), ampere.allocate(252 + 2 * offset)];
  ampere.multiply({ rows: 8, inner: 8, columns: 8, inType: 'F32', outType: 'F32' }, out + offset, input, input);
  ampere.free(out);
  expect(() => ampere.wait()).toThrow(reason);
});
