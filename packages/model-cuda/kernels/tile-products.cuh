// The two products of attention on one tile of keys, in three kinds of arithmetic. A warp has 16 rows of queries. Of
// each 16 x 8 part of a result, lane 4r + c holds rows r and r + 8 of columns 2c and 2c + 1.
constexpr int ROWS = 16 * WARPS;

typedef float Scores[KEYS / 8][4];
typedef float Outputs[PADDED / 8][4];

#if TYPE == 0
typedef float Value;
#else
typedef unsigned short Value;

/** Sixteen keys' weights, as the left side of a product. */
INLINE void packWeights(unsigned (&a)[4], const float (*weights)[4]) {
  UNROLL for (int i = 0; i < 4; i++) a[i] = packBf16(weights[i / 2][i % 2 * 2], weights[i / 2][i % 2 * 2 + 1]);
}
#endif

/** Where a matrix of `rows` rows in shared memory has a value. Hopper's lie in panels of 64 columns. */
INLINE int slotOf(int rows, int row, int column) {
  return HOPPER ? (column / 64 * rows + row) * 64 + (column % 64 ^ row % 8 * 8) : row * STRIDE + column;
}

#if HOPPER
INLINE void multiplyKeys(Scores& scores, const Value* queries, const Value* keys, int warp, int) {
  Index a = describe(queries + warp / 4 * 64 * 64), b = describe(keys);
  UNROLL for (int n = 0; n < KEYS; n += 64) pin(scores + n / 8);
  beginWideProducts();
  UNROLL for (int at = 0; at < DIM; at += 16)
    UNROLL for (int n = 0; n < KEYS; n += 64)
      startWideProduct(scores + n / 8, a + slotOf(ROWS, 0, at) / 8, b + slotOf(KEYS, n, at) / 8);
  awaitWideProducts();
  UNROLL for (int n = 0; n < KEYS; n += 64) pin(scores + n / 8);
}

INLINE void multiplyValues(Outputs& outputs, const Scores& weights, const Value* values, int) {
  unsigned a[KEYS / 16][4];
  Index b = describe(values);
  UNROLL for (int n = 0; n < KEYS; n += 16) packWeights(a[n / 16], weights + n / 8), pin(a[n / 16]);
  UNROLL for (int at = 0; at < DIM; at += 64) pin(outputs + at / 8);
  beginWideProducts();
  UNROLL for (int n = 0; n < KEYS; n += 16)
    UNROLL for (int at = 0; at < DIM; at += 64) startWideProduct(outputs + at / 8, a[n / 16], b + slotOf(KEYS, n, at) / 8);
  awaitWideProducts();
  UNROLL for (int at = 0; at < DIM; at += 64) pin(outputs + at / 8);
}

#elif TYPE == 1
INLINE void multiplyKeys(Scores& scores, const Value* queries, const Value* keys, int warp, int lane) {
  UNROLL for (int at = 0; at < PADDED; at += 16) {
    unsigned a[4], b[4];
    loadMatrices(a, queries + slotOf(ROWS, 16 * warp + lane % 16, at + lane / 16 * 8));
    UNROLL for (int n = 0; n < KEYS; n += 16) {
      loadMatrices(b, keys + slotOf(KEYS, n + lane % 8 + lane / 16 * 8, at + lane / 8 % 2 * 8));
      multiplyTiles(scores[n / 8], a, b[0], b[1]);
      multiplyTiles(scores[n / 8 + 1], a, b[2], b[3]);
    }
  }
}

INLINE void multiplyValues(Outputs& outputs, const Scores& weights, const Value* values, int lane) {
  UNROLL for (int n = 0; n < KEYS; n += 16) {
    unsigned a[4], b[4];
    packWeights(a, weights + n / 8);
    UNROLL for (int at = 0; at < PADDED; at += 16) {
      loadTransposed(b, values + slotOf(KEYS, n + lane % 16, at + lane / 16 * 8));
      multiplyTiles(outputs[at / 8], a, b[0], b[1]);
      multiplyTiles(outputs[at / 8 + 1], a, b[2], b[3]);
    }
  }
}

#else
INLINE void multiplyKeys(Scores& scores, const Value* queries, const Value* keys, int warp, int lane) {
  for (int at = 0; at < DIM; at += 4)
    UNROLL for (int n = 0; n < KEYS / 8; n++)
      UNROLL for (int i = 0; i < 4; i++)
        scores[n][i] += dot(load4(queries, F32, slotOf(ROWS, 16 * warp + lane / 4 + i / 2 * 8, at)),
                            load4(keys, F32, slotOf(KEYS, 8 * n + lane % 4 * 2 + i % 2, at)));
}

INLINE void multiplyValues(Outputs& outputs, const Scores& weights, const Value* values, int lane) {
  for (int c = 0; c < 4; c++)
    UNROLL for (int n = 0; n < KEYS / 8; n++)
      UNROLL for (int i = 0; i < 4; i++) {
        float weight = __shfl_sync(WARP, weights[n][i], lane / 4 * 4 + c);
        const float2* row = (const float2*)(values + slotOf(KEYS, 8 * n + 2 * c + i % 2, 0)) + lane % 4;
        UNROLL for (int d = 0; d < PADDED / 8; d++) {
          outputs[d][i / 2 * 2] += weight * row[4 * d].x;
          outputs[d][i / 2 * 2 + 1] += weight * row[4 * d].y;
        }
      }
}
#endif
