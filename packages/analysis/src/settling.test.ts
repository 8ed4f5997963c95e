import { range, shuffled } from '@locos/core';
import { expect, test } from 'vitest';
import { hasSettled, looksAmong } from './settling';

const sampleOf = (rows, total) => ({
  matrices: rows.map((row) => Float32Array.from(row)),
  draws: rows.map((_, draw) => String(draw)),
  made: rows.length,
  total,
});

// SciPy: t.isf(0.05 / (3 looks * 2 heads), 31) = 2.5309. Each head's standard error is 1 / sqrt(31), and 32 draws of
// 100 leave sqrt(0.68) of it, so the bounds meet at a gap of 2 * 2.5309 * sqrt(0.68 / 31) = 0.7497.
test.each([
  [0.755, true],
  [0.745, false],
])('two heads %f apart: %s', (gap, settled) => {
  const rows = range(0, 32).map((draw) => [gap + (-1) ** draw, (-1) ** draw]);
  expect(looksAmong(100)).toEqual([32, 48, 72]);
  expect(hasSettled(sampleOf(rows, 100), { k: 1, share: 1, confidence: 0.95 })).toBe(settled);
});

test('a tie at the edge of the top is borne only if the share allows a miss', () => {
  const rows = range(0, 32).map(() => [9, 5, 5, 0]);
  const settled = (share) => hasSettled(sampleOf(rows, 100), { k: 2, share, confidence: 0.95 });
  expect([settled(1), settled(0.5)]).toEqual([false, true]);
});

test('among near ties it stops wrongly less often than it may, over all its looks', () => {
  const [total, heads, orders] = [400, 8, 200];
  const columns = range(0, heads).map((head) =>
    shuffled(range(0, total), head).map((noise) => noise / total - head / 1e4),
  );
  const all = range(0, total).map((draw) => columns.map((column) => column[draw]));
  const wrong = range(0, orders).filter((order) => {
    const rows = shuffled(all, order);
    const stop = looksAmong(total).find((draws) =>
      hasSettled(sampleOf(rows.slice(0, draws), total), { k: 1, share: 1, confidence: 0.8 }),
    );
    const sums = range(0, heads).map((head) => rows.slice(0, stop).reduce((sum, row) => sum + row[head], 0));
    return Math.max(...sums) > sums[0];
  });
  expect(wrong.length / orders).toBeLessThan(0.2);
});
