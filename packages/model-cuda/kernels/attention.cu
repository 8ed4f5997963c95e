// Causal attention over a cache in blocks, by a running softmax over tiles of keys (Dao, "FlashAttention-2").
// A block of threads takes the queries of one sequence and KV head, a row for each position and query head. Tiles of
// keys start where the cache's blocks do, whatever the queries, so a row's bits do not depend on its company.
// The names in capitals that no file here defines come from `attentionProgram` in attention.ts.
#include "common.cuh"
#include "tile-products.cuh"

constexpr int THREADS = 32 * WARPS, PER_COPY = 16 / sizeof(Value), TILE = KEYS * STRIDE;

/** Walks the tiles of keys that lie between `lowest` and `limit`. A block of the cache is [start, end, keys, values]. */
struct KeyTiles {
  const double* block;
  int blocksLeft, key, end;

  INLINE bool advance(int lowest, int limit) {
    for (key += KEYS; key >= end || key + KEYS <= lowest;) {
      if (key < end) { key += KEYS; continue; }
      if (blocksLeft-- == 0) return false;
      block += 4;
      key = block[0];
      end = min((int)block[1], limit);
    }
    return true;
  }

  /** The keys, then the values. Rows past the end become zeros, since 0 x NaN would spoil a sum. */
  INLINE void fetch(Value* into) const {
    constexpr unsigned COPIES = PADDED / PER_COPY;
    int width = gridDim.y * DIM, offset = (key - (int)block[0]) * width + blockIdx.y * DIM;
    const Value *keys = addressIn<Value>(block[2]) + offset, *values = addressIn<Value>(block[3]) + offset;
    UNROLL for (unsigned first = 0; first < KEYS * COPIES; first += THREADS) {
      int row = first / COPIES + (first % COPIES + threadIdx.x) / COPIES;
      int column = (first % COPIES + threadIdx.x) % COPIES * PER_COPY;
      if (first + THREADS > KEYS * COPIES && row >= KEYS) break;
      bool present = row < end - key && (DIM == PADDED || column < DIM);
      unsigned at = present ? row * width + column : 0;
      startCopy(into + slotOf(KEYS, row, column), keys + at, present);
      startCopy(into + TILE + slotOf(KEYS, row, column), values + at, present);
    }
  }
};

/** Hides from one of a lane's two rows the keys from `first` to `end` of the tile, or all the others. */
INLINE void hide(Scores& scores, int half, int first, int end, bool inside, int lane) {
  first -= lane % 4 * 2, end -= lane % 4 * 2;
  UNROLL for (int n = 0; n < KEYS / 8; n++)
    UNROLL for (int i = 0; i < 2; i++)
      if ((8 * n + i >= first && 8 * n + i < end) == inside) scores[n][2 * half + i] = MINUS_INFINITY;
}

/** Turns one row's scores into weights, and fades what it has summed so far to match. */
INLINE void weigh(Scores& scores, Outputs& outputs, int half, float& top, float& total, float scale) {
  float highest = top, sum = 0;
  UNROLL for (int n = 0; n < KEYS / 8; n++) highest = fmaxf(highest, fmaxf(scores[n][2 * half], scores[n][2 * half + 1]));
  highest = overLanes(highest, 4, Largest());
  // A row that has seen no key yet must give weights of 0, not NaN.
  float base = highest == MINUS_INFINITY ? 0 : highest;
  float fading = powerOfTwo((top - base) * scale), offset = -base * scale;
  UNROLL for (int i = 2 * half; i < 2 * half + 2; i++)
    UNROLL for (int n = 0; n < KEYS / 8; n++) sum += scores[n][i] = powerOfTwo(fmaf(scores[n][i], scale, offset));
  if (__any_sync(WARP, fading != 1))
    UNROLL for (int d = 0; d < PADDED / 8; d++) outputs[d][2 * half] *= fading, outputs[d][2 * half + 1] *= fading;
  top = highest;
  total = total * fading + sum;
}

/**
 * `table` starts with each sequence's [first packed row, first position, positions, where its blocks are, how many,
 * where its blockings are, how many]. A blocking is [head, from, first key, end key]. `scale` includes log2(e).
 * `cap` is that of the scores before they are scaled.
 */
extern "C" __global__ void __launch_bounds__(THREADS, TOGETHER)
attend(void* out, int outType, const Value* packed, const double* table, int group, int window, float scale, float cap) {
  // The last queries see the most keys, so they start first.
  const double* sequence = table + 7 * (gridDim.z - 1 - blockIdx.z);
  int firstRow = (gridDim.x - 1 - blockIdx.x) * ROWS, rows = (int)sequence[2] * group, start = sequence[1];
  if (firstRow >= rows) return;
  // Passing it through a shuffle tells the compiler that a warp agrees on it.
  int warp = __shfl_sync(WARP, threadIdx.x / 32, 0), lane = threadIdx.x % 32, blockings = sequence[6];
  auto placeOf = [&](int row) { return ((((Index)sequence[0] + row / group) * gridDim.y + blockIdx.y) * group + row % group) * DIM; };
  auto rowOf = [&](int half) { return firstRow + 16 * warp + 8 * half + lane / 4; };

  // Two buffers of a tile's keys and values follow the queries. One fills while the other is read.
  Value* queries = (Value*)sharedMemory;
  Value* buffers = queries + ROWS * STRIDE;
  int earliest = start + firstRow / group, limit = start + (min(rows, firstRow + ROWS) - 1) / group + 1;
  KeyTiles tiles{table + (int)sequence[3] - 4, (int)sequence[4], 0, 0};
  bool more = tiles.advance(earliest + 1 - window, limit);
  tiles.fetch(buffers);
  for (int at = PER_COPY * threadIdx.x; at < ROWS * PADDED; at += PER_COPY * THREADS) {
    int row = at / PADDED, column = at % PADDED;
    bool present = firstRow + row < rows && column < DIM;
    startCopy(queries + slotOf(ROWS, row, column), packed + (present ? placeOf(firstRow + row) + column : 0), present);
  }

  Outputs outputs = {};
  float top[] = {MINUS_INFINITY, MINUS_INFINITY}, total[2] = {};
  bool busy = firstRow + (HOPPER ? warp / 4 * 64 : warp * 16) < rows;

  for (int buffer = 0; more; buffer ^= 2 * TILE) {
    awaitCopies();
    if constexpr (HOPPER) showWritesToWideProducts();
    __syncthreads();
    int key = tiles.key, end = tiles.end;
    more = tiles.advance(earliest + 1 - window, limit);
    if (more) tiles.fetch(buffers + (buffer ^ 2 * TILE));
    if (!busy) continue;

    Scores scores = {};
    multiplyKeys(scores, queries, buffers + buffer, warp, lane);
    if constexpr (CAPPED)
      UNROLL for (int n = 0; n < KEYS / 8; n++)
        UNROLL for (int i = 0; i < 4; i++) scores[n][i] = cap * tanhf(scores[n][i] / cap);
    if (key + KEYS > min(end, earliest + 1) || key < limit - window)
      UNROLL for (int half = 0; half < 2; half++) {
        int past = start + rowOf(half) / group + 1;
        hide(scores, half, past - window - key, min(past, end) - key, false, lane);
      }
    _Pragma("unroll 1") for (int index = 0; index < blockings; index++) {
      const double* blocking = table + (int)sequence[5] + 4 * index;
      int member = (int)blocking[0] - (int)blockIdx.y * group, first = (int)blocking[2] - key, past = (int)blocking[3] - key;
      if (member < 0 || member >= group || past <= 0 || first >= KEYS) continue;
      UNROLL for (int half = 0; half < 2; half++)
        if (rowOf(half) % group == member) hide(scores, half, first, past, true, lane);
    }
    UNROLL for (int half = 0; half < 2; half++) weigh(scores, outputs, half, top[half], total[half], scale);
    multiplyValues(outputs, scores, buffers + buffer + TILE, lane);
  }

  UNROLL for (int half = 0; half < 2; half++) {
    float share = 1 / overLanes(total[half], 4, Sum());
    if (rowOf(half) >= rows) continue;
    Index pair = placeOf(rowOf(half)) / 2 + lane % 4;
    UNROLL for (int d = 0; d < DIM / 8; d++) {
      float low = outputs[d][2 * half] * share, high = outputs[d][2 * half + 1] * share;
      if (outType == F32) ((float2*)out)[pair + 4 * d] = make_float2(low, high);
      else ((unsigned*)out)[pair + 4 * d] = packBf16(low, high);
    }
  }
}
