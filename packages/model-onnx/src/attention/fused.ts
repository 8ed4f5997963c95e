// Attention by onnxruntime's fused operator, which wants a sequence's cache in one array. Copying a layer's blocks together
// costs a tenth of attending from a prefill chunk, and what the last sequence left in place is not copied again.
import { HIDDEN } from '@locos/host';
import type { Program, Runtime, Tensor } from '../runtime/runtime';
import type { Attended, HostBlock } from './cache-blocks';
import type { Layout } from './layout';

const QUERIES_PER_CALL = 128;
const SCORES_PER_CALL = 2 ** 25;
const NONE = new Float32Array();

/** Rows `from` to `to` of a block, which lie at `at` in the copy. */
interface Part {
  block: HostBlock;
  from: number;
  to: number;
  at: number;
}

interface FusedAttention {
  /** Attends from the sequence's last rows, to blocks that are in order. */
  attend(queries: Float32Array, blocks: Attended[], window: number | null, z: Float32Array): Promise<void>;
  /** Forgets what has been copied. It must follow a write to the cache, which may replace the rows of a wrong draft. */
  forget(): void;
}

export function attendFused(runtime: Runtime, { shape, rowWidth }: Layout): FusedAttention {
  const { heads, kvHeads, headDim, attentionScale: scale } = shape;
  const programs = new Map<number | null, Program<'z'>>();
  let joined: HostBlock = { keys: new Float32Array(), values: new Float32Array(), capacity: 0 };
  let held: Part[] = [];

  /** Copies the blocks together. Returns how many rows the queries see between them. */
  function join(blocks: Attended[]): number {
    let length = 0;
    const parts = blocks.map(({ block, visible }): Part => {
      const [from, to] = visible ? [visible[0][0], visible[visible.length - 1][1]] : [0, block.capacity];
      length += to - from;
      return { block, from, to, at: length - (to - from) };
    });
    if (length > joined.capacity) {
      const capacity = Math.ceil(1.25 * length);
      const allocate = (): Float32Array => new Float32Array(kvHeads * capacity * headDim);
      [joined, held] = [{ keys: allocate(), values: allocate(), capacity }, []];
    }
    parts.forEach(({ block, from, to, at }, index) => {
      const old = held[index];
      if (old?.block === block && old.from === from && old.at === at && old.to >= to) return;
      for (const side of ['keys', 'values'] as const) {
        for (let head = 0; head < kvHeads; head++) {
          const rows = block[side].subarray(
            (head * block.capacity + from) * headDim,
            (head * block.capacity + to) * headDim,
          );
          joined[side].set(rows, (head * joined.capacity + at) * headDim);
        }
      }
    });
    held = parts;
    return length;
  }

  // With no new keys or values, the operator only reads the past, which must already hold the queries' own rows.
  // A sink that draws no attention keeps it off its tiled kernel, which is a third slower than our own tiles.
  const compile = (window: number | null): Program<'z'> =>
    runtime.program((graph) => ({
      z: graph.node(
        'com.microsoft:GroupQueryAttention',
        [
          graph.input('queries'),
          graph.input('none'),
          'none',
          graph.input('keys'),
          graph.input('values'),
          graph.wholeInput('last', 32),
          graph.wholeInput('length', 32),
          ...['', '', '', ''],
          graph.floats(new Float32Array(heads).fill(HIDDEN)),
        ],
        {
          num_heads: heads,
          kv_num_heads: kvHeads,
          scale: { float: scale },
          local_window_size: window ?? -1,
          softcap: { float: shape.scoreCap ?? 0 },
        },
      ),
    }));

  const attend: FusedAttention['attend'] = async (queries, blocks, window, z) => {
    const length = join(blocks);
    const rows = queries.length / rowWidth;
    const cacheShape = [1, kvHeads, joined.capacity, headDim];
    const program = programs.getOrInsertComputed(window, () => compile(window));
    const tile = Math.min(QUERIES_PER_CALL, Math.ceil(SCORES_PER_CALL / (heads * length)));
    for (let first = 0; first < rows; first += tile) {
      const end = Math.min(rows, first + tile);
      const part = (all: Float32Array): Tensor => [
        all.subarray(first * rowWidth, end * rowWidth),
        [1, end - first, rowWidth],
      ];
      const seen = length - rows + end;
      await program(
        {
          queries: part(queries),
          none: [NONE, [1, 0, kvHeads * headDim]],
          keys: [joined.keys, cacheShape],
          values: [joined.values, cacheShape],
          last: [Float32Array.of(seen - 1), [1]],
          length: [Float32Array.of(seen), [1]],
        },
        { z: part(z) },
      );
    }
  };
  return {
    attend,
    forget() {
      held = [];
    },
  };
}
