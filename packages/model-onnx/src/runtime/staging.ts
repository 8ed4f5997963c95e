// The loading of resident weights. They pass through buffers of ours, since the runtime's own conversion takes new memory three times over.
// Most of loading is waiting for the system to supply memory, which two threads do in half the time.
import { range, sum } from '@locos/core';
import { readMatrix } from '@locos/transformer';
import type { Session, Tensor } from '../native/environment';
import type { SuppliedWeight } from './graph';

/** The most sessions that load at once. Each needs a buffer for a layer. */
const MOST_LANES = 2;

interface PendingSession {
  weights: SuppliedWeight[];
  open(tensors: Record<string, Tensor>): Promise<Session>;
}

const sizeOf = ({ weights }: PendingSession): number =>
  sum(weights.map(({ matrix, width }) => matrix.shape[0] * width));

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

/** Sessions whose weights are all loaded when the first of them is needed. Those for use on demand load apart. */
export class Staging {
  private readonly waiting: Record<'always' | 'onDemand', PendingSession[]> = { always: [], onDemand: [] };
  private loaded = Promise.resolve();
  private reuses?: boolean;
  /** Buffers that sessions go on reading. */
  private readonly kept: Float32Array[] = [];

  /** `canReuse` finds out whether a buffer may be written again once its session has been created. */
  constructor(
    private readonly threads: number,
    private readonly canReuse: () => Promise<boolean>,
  ) {}

  private async openAll(sessions: PendingSession[]): Promise<void> {
    this.reuses ??= await this.canReuse();
    // The largest go first, so that a lane's first buffer holds all that follow.
    sessions.sort((a, b) => sizeOf(b) - sizeOf(a));
    const work = async (): Promise<void> => {
      let buffer: Float32Array | undefined;
      for (let next = sessions.shift(); next; next = sessions.shift()) {
        if (!buffer || !this.reuses) buffer = new Float32Array(sizeOf(next));
        if (!this.reuses) this.kept.push(buffer);
        await next.open(readInto(buffer, next.weights));
      }
    };
    await Promise.all(range(0, Math.min(this.threads, MOST_LANES)).map(work));
  }

  add(weights: SuppliedWeight[], onDemand: boolean, open: PendingSession['open']): () => Promise<Session> {
    const waiting = this.waiting[onDemand ? 'onDemand' : 'always'];
    let opened: Promise<Session>;
    waiting.push({ weights, open: (tensors) => (opened = open(tensors)) });
    return () => {
      this.loaded = this.loaded.then(() => this.openAll(waiting.splice(0)));
      return this.loaded.then(() => opened);
    };
  }
}
