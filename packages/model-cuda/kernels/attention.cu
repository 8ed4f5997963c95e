// Causal attention over a cache in blocks, by a running softmax over tiles of keys (Dao, "FlashAttention-2").
// A block of threads takes the queries of one sequence and KV head, a row for each position and query head. Tiles of
// keys start where the cache's blocks do, whatever the queries, so a row's bits do not depend on its company.
// attention.ts defines TYPE, DIM, PADDED (DIM up to 16s), STRIDE (of a row in shared memory), KEYS, WARPS and TILES.
#include "common.cuh"

#if TYPE == 0
typedef float Value;
#else
typedef unsigned short Value;
#endif

constexpr int THREADS = 32 * WARPS, ROWS = 16 * TILES * WARPS, PER_COPY = 16 / sizeof(Value);

// A warp has TILES tiles of 16 rows. Of each 16 x 8 part, lane 4r + c holds rows r and r + 8 of columns 2c and 2c + 1.
typedef float Scores[TILES][KEYS / 8][4];
typedef float Outputs[TILES][PADDED / 8][4];

#if TYPE == 0
INLINE void multiplyKeys(Scores& scores, const Value* queries, const Value* keys, int lane) {
  for (int at = 0; at < DIM; at += 4)
    UNROLL for (int t = 0; t < TILES; t++)
      UNROLL for (int n = 0; n < KEYS / 8; n++)
        UNROLL for (int i = 0; i < 4; i++)
          scores[t][n][i] += dot(load4(queries, F32, (16 * t + lane / 4 + i / 2 * 8) * STRIDE + at),
                                 load4(keys, F32, (8 * n + lane % 4 * 2 + i % 2) * STRIDE + at));
}

INLINE void multiplyValues(Outputs& outputs, const Scores& weights, const Value* values, int lane) {
  for (int c = 0; c < 4; c++)
    UNROLL for (int t = 0; t < TILES; t++)
      UNROLL for (int n = 0; n < KEYS / 8; n++)
        UNROLL for (int i = 0; i < 4; i++) {
          float weight = __shfl_sync(WARP, weights[t][n][i], lane / 4 * 4 + c);
          const float2* row = (const float2*)(values + (8 * n + 2 * c + i % 2) * STRIDE) + lane % 4;
          UNROLL for (int d = 0; d < PADDED / 8; d++) {
            outputs[t][d][i / 2 * 2] += weight * row[4 * d].x;
            outputs[t][d][i / 2 * 2 + 1] += weight * row[4 * d].y;
          }
        }
}
#else
INLINE void multiplyKeys(Scores& scores, const Value* queries, const Value* keys, int lane) {
  UNROLL for (int at = 0; at < PADDED; at += 16) {
    unsigned a[TILES][4], b[4];
    UNROLL for (int t = 0; t < TILES; t++) loadMatrices(a[t], queries + (16 * t + lane % 16) * STRIDE + at + lane / 16 * 8);
    UNROLL for (int n = 0; n < KEYS / 8; n += 2) {
      loadMatrices(b, keys + (8 * n + lane % 8 + lane / 16 * 8) * STRIDE + at + lane / 8 % 2 * 8);
      UNROLL for (int t = 0; t < TILES; t++) {
        multiplyTiles(scores[t][n], a[t], b[0], b[1]);
        multiplyTiles(scores[t][n + 1], a[t], b[2], b[3]);
      }
    }
  }
}

INLINE void multiplyValues(Outputs& outputs, const Scores& weights, const Value* values, int lane) {
  UNROLL for (int n = 0; n < KEYS / 8; n += 2) {
    unsigned a[TILES][4], b[4];
    UNROLL for (int t = 0; t < TILES; t++)
      UNROLL for (int i = 0; i < 4; i++) a[t][i] = packBf16(weights[t][n + i / 2][i % 2 * 2], weights[t][n + i / 2][i % 2 * 2 + 1]);
    UNROLL for (int d = 0; d < PADDED / 8; d += 2) {
      loadTransposed(b, values + (8 * n + lane % 16) * STRIDE + 8 * d + lane / 16 * 8);
      UNROLL for (int t = 0; t < TILES; t++) {
        multiplyTiles(outputs[t][d], a[t], b[0], b[1]);
        multiplyTiles(outputs[t][d + 1], a[t], b[2], b[3]);
      }
    }
  }
}
#endif

/** Walks the tiles of keys that lie between `lowest` and `limit`. A block of the cache is [start, end, keys, values]. */
struct KeyTiles {
  const double* block;
  int blocksLeft, lowest, limit, key, end;

  INLINE bool advance() {
    for (key += KEYS; key >= end || key + KEYS <= lowest;) {
      if (key < end) { key += KEYS; continue; }
      if (blocksLeft-- == 0) return false;
      block += 4;
      key = block[0];
      end = min((int)block[1], limit);
    }
    return true;
  }

  /** `side` is 0 for keys and 1 for values. Rows past the end become zeros, since 0 x NaN would spoil a sum. */
  INLINE void fetch(Value* into, int side) const {
    constexpr int COPIES = PADDED / PER_COPY;
    int width = gridDim.y * DIM;
    const Value* from = addressIn<Value>(block[2 + side]) + (key - (int)block[0]) * width + blockIdx.y * DIM;
    UNROLL for (int first = 0; first < KEYS * COPIES; first += THREADS) {
      int row = first / COPIES + (first % COPIES + threadIdx.x) / COPIES;
      int column = (first % COPIES + threadIdx.x) % COPIES * PER_COPY;
      bool present = row < end - key && (DIM == PADDED || column < DIM);
      if (KEYS * COPIES % THREADS == 0 || row < KEYS)
        startCopy(into + row * STRIDE + column, present ? from + row * width + column : from, present);
    }
  }
};

/** Hides from row `half` of tile `t` the keys from `first` to `end` of the tile, or all the others. */
INLINE void hide(Scores& scores, int t, int half, int first, int end, bool inside, int lane) {
  UNROLL for (int n = 0; n < KEYS / 8; n++)
    UNROLL for (int i = 0; i < 2; i++) {
      int key = 8 * n + lane % 4 * 2 + i;
      if ((key >= first && key < end) == inside) scores[t][n][2 * half + i] = MINUS_INFINITY;
    }
}

/**
 * `table` starts with each sequence's [first packed row, first position, positions, where its blocks are, how many,
 * where its blockings are, how many]. A blocking is [head, from, first key, end key]. `scale` includes log2(e).
 */
extern "C" __global__ void __launch_bounds__(THREADS)
attend(float* out, const float* packed, const double* table, int group, int window, float scale) {
  // The last queries see the most keys, so they start first.
  const double* sequence = table + 7 * (gridDim.z - 1 - blockIdx.z);
  int firstRow = (gridDim.x - 1 - blockIdx.x) * ROWS, rows = (int)sequence[2] * group, start = sequence[1];
  if (firstRow >= rows) return;
  int lane = threadIdx.x % 32, ofWarp = threadIdx.x / 32 * 16 * TILES, blockings = sequence[6];
  auto placeOf = [&](int row) { return ((((Index)sequence[0] + row / group) * gridDim.y + blockIdx.y) * group + row % group) * DIM; };
  auto rowOf = [&](int t, int half) { return firstRow + ofWarp + 16 * t + 8 * half + lane / 4; };

  Value* queries = (Value*)sharedMemory;
  Value* keys = queries + ROWS * STRIDE;
  Value* values = keys + KEYS * STRIDE;
  int earliest = start + firstRow / group, limit = start + (min(rows, firstRow + ROWS) - 1) / group + 1;
  KeyTiles tiles{table + (int)sequence[3] - 4, (int)sequence[4], earliest + 1 - window, limit, 0, 0};
  bool more = tiles.advance();
  tiles.fetch(keys, 0);
  _Pragma("unroll 8") for (int at = 4 * threadIdx.x; at < ROWS * PADDED; at += 4 * THREADS) {
    int row = at / PADDED, column = at % PADDED;
    bool present = firstRow + row < rows && column < DIM;
    store4(queries, TYPE, row * STRIDE + column,
           present ? load4(packed, F32, placeOf(firstRow + row) + column) : make_float4(0, 0, 0, 0));
  }

  Outputs outputs = {};
  float top[TILES][2], total[TILES][2] = {};
  UNROLL for (int t = 0; t < TILES; t++) top[t][0] = top[t][1] = MINUS_INFINITY;
  bool busy = firstRow + ofWarp < rows;

  while (more) {
    awaitCopies();
    __syncthreads();
    tiles.fetch(values, 1);
    Scores scores = {};
    if (busy) multiplyKeys(scores, queries + ofWarp * STRIDE, keys, lane);
    int key = tiles.key, end = tiles.end;
    awaitCopies();
    __syncthreads();
    more = tiles.advance();
    if (more) tiles.fetch(keys, 0);
    if (!busy) continue;

    if (key + KEYS > min(end, earliest + 1) || key < limit - window)
      UNROLL for (int t = 0; t < TILES; t++)
        UNROLL for (int half = 0; half < 2; half++) {
          int past = start + rowOf(t, half) / group + 1;
          hide(scores, t, half, past - window - key, min(past, end) - key, false, lane);
        }
    for (int index = 0; index < blockings; index++) {
      const double* blocking = table + (int)sequence[5] + 4 * index;
      int member = (int)blocking[0] - (int)blockIdx.y * group, first = (int)blocking[2] - key, past = (int)blocking[3] - key;
      if (member < 0 || member >= group || past <= 0 || first >= KEYS) continue;
      UNROLL for (int t = 0; t < TILES; t++)
        UNROLL for (int half = 0; half < 2; half++)
          if (rowOf(t, half) % group == member) hide(scores, t, half, first, past, true, lane);
    }

    UNROLL for (int t = 0; t < TILES; t++)
      UNROLL for (int half = 0; half < 2; half++) {
        float highest = top[t][half], sum = 0;
        UNROLL for (int n = 0; n < KEYS / 8; n++) highest = fmaxf(highest, fmaxf(scores[t][n][2 * half], scores[t][n][2 * half + 1]));
        highest = overLanes(highest, 4, Largest());
        // A row that has seen no key yet must give weights of 0, not NaN.
        float base = highest == MINUS_INFINITY ? 0 : highest;
        float fading = powerOfTwo((top[t][half] - base) * scale), offset = -base * scale;
        UNROLL for (int i = 2 * half; i < 2 * half + 2; i++) {
          UNROLL for (int n = 0; n < KEYS / 8; n++) sum += scores[t][n][i] = powerOfTwo(fmaf(scores[t][n][i], scale, offset));
          UNROLL for (int d = 0; d < PADDED / 8; d++) outputs[t][d][i] *= fading;
        }
        top[t][half] = highest;
        total[t][half] = total[t][half] * fading + sum;
      }
    multiplyValues(outputs, scores, values, lane);
  }

  UNROLL for (int t = 0; t < TILES; t++)
    UNROLL for (int half = 0; half < 2; half++) {
      float share = 1 / overLanes(total[t][half], 4, Sum());
      if (rowOf(t, half) >= rows) continue;
      float2* row = (float2*)(out + placeOf(rowOf(t, half))) + lane % 4;
      UNROLL for (int d = 0; d < DIM / 8; d++)
        row[4 * d] = make_float2(outputs[t][d][2 * half] * share, outputs[t][d][2 * half + 1] * share);
    }
}
