// Held weights pass through memory of ours, since the runtime's own conversion takes new memory three times over.
// Most of loading is waiting for the system to supply memory, which two threads do in half the time.
import { range, sum } from '@locos/core';
import { readMatrix } from '@locos/transformer';
import type { SuppliedWeight } from './graph';
import type { Tensor } from './native/environment';

/** Each needs room for a layer. */
const MOST_LANES = 2;

/** The arrays are its to read until it resolves. */
type Open<T> = (tensors: Record<string, Tensor>) => Promise<T>;

interface Job {
  weights: SuppliedWeight[];
  open: Open<void>;
}

const sizeOf = ({ weights }: Job): number => sum(weights.map(({ matrix, width }) => matrix.shape[0] * width));

function readInto(room: Float32Array, weights: SuppliedWeight[]): Record<string, Tensor> {
  const tensors: Record<string, Tensor> = {};
  for (const { name, matrix, width } of weights) {
    const [rows, columns] = matrix.shape;
    const values = room.subarray(0, rows * width);
    room = room.subarray(values.length);
    readMatrix(matrix, values, width);
    for (let row = 0; row < rows; row++) values.fill(0, row * width + columns, (row + 1) * width);
    tensors[name] = [values, [rows, width]];
  }
  return tensors;
}

/** The largest go first, so that a lane's first room holds all that follow. */
async function openAll(jobs: Job[], lanes: number): Promise<void> {
  const queue = jobs.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const work = async (): Promise<void> => {
    let room: Float32Array | undefined;
    for (let job = queue.shift(); job; job = queue.shift()) {
      room ??= new Float32Array(sizeOf(job));
      await job.open(readInto(room, job.weights));
    }
  };
  await Promise.all(range(0, lanes).map(work));
}

/** Sessions whose weights are all loaded when the first of them is needed. */
export class Staging {
  private readonly waiting: Job[] = [];
  private loaded = Promise.resolve();

  constructor(private readonly threads: number) {}

  add<T>(weights: SuppliedWeight[], open: Open<T>): () => Promise<T> {
    let opened: T;
    this.waiting.push({
      weights,
      async open(tensors) {
        opened = await open(tensors);
      },
    });
    return async () => {
      this.loaded = this.loaded.then(() => openAll(this.waiting.splice(0), Math.min(this.threads, MOST_LANES)));
      await this.loaded;
      return opened;
    };
  }
}
