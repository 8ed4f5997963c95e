import { type Blocking, range, type Span, spansContain, sum } from '@locos/core';
import { chunks } from '@locos/core/internal';
import type { AttentionKernels, AttentionShape, BlockRange, CacheWrite } from '../backend/contract';
import type { Fixtures, Rows } from './fixtures';
import { dot, logSumExp } from './reference';

/** A KV block's capacity, and how many of its first rows belong to the sequence. */
export type BlockSize = [capacity: number, used: number];

/** One sequence's keys and values, both on a backend and as plain numbers, and attention over them by its definition. */
export class CachedSequence {
  readonly cache: BlockRange[] = [];
  readonly length: number;
  /** For each layer, [positions, kvHeads * headDim]. */
  private readonly keys: Rows[];
  private readonly values: Rows[];

  constructor(
    private readonly fixtures: Fixtures,
    private readonly kernels: AttentionKernels,
    private readonly shape: AttentionShape,
    sizes: BlockSize[],
  ) {
    this.length = sum(sizes.map(([, used]) => used));
    this.keys = shape.windows.map(() => []);
    this.values = shape.windows.map(() => []);
    for (const [capacity, used] of sizes) {
      const start = this.cache.at(-1)?.end ?? 0;
      this.cache.push({ blocks: shape.windows.map(() => kernels.allocate(capacity)), start, end: start + used });
    }
  }

  /** Stores new keys and values from a position on. A block's next row is written too, as another sequence might. */
  async fill(from = 0): Promise<this> {
    const { fixtures, shape } = this;
    await fixtures.backend.memory.work(async () => {
      for (const layer of shape.windows.keys()) {
        const writes = this.cache
          .filter(({ end }) => end > from)
          .map(({ blocks, start, end }): CacheWrite => {
            const first = Math.max(start, from);
            const count = Math.min(end + 1, start + blocks[layer].capacity) - first;
            const [keys, values] = [this.keys, this.values].map((side) => {
              const rows = fixtures.rows(count, shape.kvHeads * shape.headDim);
              side[layer].splice(first, end - first, ...rows.slice(0, end - first));
              return fixtures.upload(rows);
            });
            return { block: blocks[layer], at: first - start, keys, values };
          });
        this.kernels.store(writes);
      }
    });
    return this;
  }

  visible(layer: number, position: number): number[] {
    return range(Math.max(0, position + 1 - (this.shape.windows[layer] ?? Infinity)), position + 1);
  }

  /** The keys or values that a head sees from a position. */
  seen(side: 'keys' | 'values', layer: number, position: number, head: number): Rows {
    const { heads, kvHeads, headDim } = this.shape;
    const start = Math.floor((head * kvHeads) / heads) * headDim;
    return this.visible(layer, position).map((key) => this[side][layer][key].slice(start, start + headDim));
  }

  capped(score: number): number {
    const { scoreCap } = this.shape;
    return scoreCap ? scoreCap * Math.tanh(score / scoreCap) : score;
  }

  /** For each head of one row of queries, its weights on the visible keys. */
  weights(queries: number[], layer: number, position: number, blockings: Blocking[]): Rows {
    const keys = this.visible(layer, position);
    return chunks(queries, this.shape.headDim).map((query, head) => {
      const hidden: Span[] = blockings
        .filter(({ heads, from }) => heads.includes(head) && from <= position)
        .map(({ block }) => block);
      const scores = this.seen('keys', layer, position, head).map((key, at) =>
        spansContain(hidden, keys[at]) ? -Infinity : this.capped(this.shape.attentionScale * dot(query, key)),
      );
      const total = logSumExp(scores);
      return scores.map((score) => Math.exp(score - total));
    });
  }

  /** The outputs of all heads, for one row of queries. */
  outputs(queries: number[], layer: number, position: number, blockings: Blocking[]): number[] {
    return this.weights(queries, layer, position, blockings).flatMap((weights, head) => {
      const values = this.seen('values', layer, position, head);
      return range(0, this.shape.headDim).map((at) =>
        values.reduce((z, value, key) => z + weights[key] * value[at], 0),
      );
    });
  }
}
