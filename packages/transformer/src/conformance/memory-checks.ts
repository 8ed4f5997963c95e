import { setImmediate } from 'node:timers/promises';
import { range, sum } from '@locos/core';
import type { DeviceArray, Memory } from '../backend/contract';
import { assertClose, type Checks, DTYPES, type Fixtures, FP32_TOLERANCE, toRows, transpose } from './fixtures';
import { timesTransposed } from './reference';

/** The type makes a new member of `Memory` bring its checks. */
export function memoryChecks(f: Fixtures): Record<keyof Memory | 'multiply', Checks> {
  const { memory } = f.backend;
  /** Arrays are fp32 in every precision. */
  const row = (length: number): number[] => [...f.values(length, 'fp32')];
  /** A scratch array that holds the values twice. */
  const doubled = (values: number[]): DeviceArray => memory.concat([f.upload([values]), f.upload([values])]);

  return {
    upload: {
      async 'and back'() {
        for (const values of [[], row(1), row(1027)])
          assertClose('it', await f.read(() => f.upload([values])), [values]);
      },
    },
    download: {
      async 'a view of a view'() {
        const values = row(50);
        const array = f.upload([values]).subarray(3, 44).subarray(2);
        assertClose('it', await f.read(() => array), [values.slice(5, 44)]);
        assertClose('a view past the end', await f.read(() => array.subarray(30, 99)), [values.slice(35, 44)]);
      },
      async 'a copy, which later work leaves alone'() {
        const values = row(40);
        const first = await f.read(() => doubled(values));
        await f.read(() => doubled(row(40)));
        assertClose('it', first, [values, values]);
      },
    },
    pick: {
      async 'in any order, and twice'() {
        const [values, indices] = [row(301), [299, 0, 7, 7, ...range(20, 290)]];
        const picked = await memory.work(() => memory.pick(f.upload([values]).subarray(1), indices));
        assertClose('it', picked, [indices.map((index) => values[index + 1])]);
      },
    },
    sumRows: {
      async 'parts of different lengths, with sums that fp32 would lose'() {
        const width = 11;
        const [large, back] = [2 ** 30, -(2 ** 30)].map((value) => Array(width).fill(value));
        const parts = [[row(width)], [large, ...toRows(row(70 * width), width), back]];
        const sums = await f.read(() => memory.sumRows([f.upload(parts[0]), f.upload(parts[1])], width));
        const expected = parts.map((part) => transpose(part).map(sum));
        assertClose('it', sums, expected, FP32_TOLERANCE);
      },
    },
    concat: {
      async 'no part, one, and unaligned ones'() {
        const values = row(5000);
        const array = f.upload([values]);
        const spans = [
          [1, 8],
          [9, 9],
          [16, 4900],
          [0, 1],
        ];
        for (const count of [0, 1, spans.length]) {
          const taken = spans.slice(0, count);
          const joined = await f.read(() => memory.concat(taken.map(([start, end]) => array.subarray(start, end))));
          const expected = taken.map(([start, end]) => values.slice(start, end));
          assertClose(`the join of ${count}`, joined, expected);
        }
      },
    },
    keep: {
      async 'copies that outlast the scratch they came from'() {
        const values = row(21);
        const kept = await memory.work(async () => {
          const scratch = doubled(values);
          return memory.keep([scratch.subarray(0, 5), scratch.subarray(21)]);
        });
        await f.read(() => doubled(row(21)));
        assertClose('the first', await f.read(() => kept[0]), [values.slice(0, 5)]);
        assertClose('the second', await f.read(() => kept[1]), [values]);
      },
    },
    overwrite: {
      async 'strided rows, and one row repeated'() {
        const [source, target] = [row(60), row(200)];
        const copies = [
          { from: 1, fromStride: 9, to: 3, toStride: 20, rows: 6, width: 7 },
          { from: 8, fromStride: 0, to: 12, toStride: 20, rows: 10, width: 8 },
        ];
        const written = await f.read(() => {
          const [from, to] = [f.upload([source]), doubled(target)];
          memory.overwrite(
            copies.map((copy) => ({ ...copy, from: from.subarray(copy.from), to: to.subarray(copy.to) })),
          );
          return to;
        });
        const expected = [...target];
        for (const { from, fromStride, to, toStride, rows, width } of copies) {
          for (const index of range(0, rows))
            expected.splice(to + index * toStride, width, ...source.slice(from + index * fromStride).slice(0, width));
        }
        assertClose('it', written, [expected, target]);
      },
    },
    lookUp: Object.fromEntries(
      DTYPES.map((dtype, index) => [
        dtype,
        async () => {
          const [weight, rows, scale] = [f.weight(9, f.width(13), dtype), [8, 0, 3, 8], [1, 1.7, 3][index]];
          const expected = rows.map((at) => f.rowsOf(weight)[at].map((value) => value * scale));
          assertClose('it', await f.read(() => memory.lookUp(weight, rows, scale)), expected, FP32_TOLERANCE);
        },
      ]),
    ),
    work: {
      async 'recycling spares a live view'() {
        const values = row(30);
        const spared = await memory.work(async (recycle) => {
          const live = doubled(values).subarray(30);
          recycle(live);
          doubled(row(30));
          return memory.download(live);
        });
        assertClose('it', spared, [values]);
      },
      async 'tasks run in turn, past one that fails'() {
        const events: number[] = [];
        const task = (first: number): Promise<void> =>
          memory.work(async () => {
            events.push(first);
            await setImmediate();
            events.push(first + 1);
            if (first === 0) throw new Error('This task fails.');
          });
        const ends = await Promise.allSettled([task(0), task(2)]);
        assertClose('the order of events', events, [[0, 1, 2, 3]]);
        if (ends.map(({ status }) => status).join() !== 'rejected,fulfilled')
          throw new Error('a failure is lost or spreads');
      },
    },
    multiply: {
      async 'in fp32, whatever the precision'() {
        const rows = 37;
        const [a, b] = [5, 13].map((width) => toRows(row(rows * width), width));
        const product = await f.backend.multiply(Float32Array.from(a.flat()), Float32Array.from(b.flat()), rows);
        assertClose('it', product, timesTransposed(transpose(a), transpose(b)), FP32_TOLERANCE);
      },
    },
  };
}
