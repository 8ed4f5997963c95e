// Rows of keys, [positions, heads, width]. `visible` holds each position's [first, end), and nothing outside it is
// read or written. Except in `dotWithCache` and `spread`, a block of threads takes one row.
#include "common.cuh"

struct Row {
  Index number;
  int first, end;
  INLINE Row(const double* visible)
      : number(blockIdx.y * gridDim.x + blockIdx.x), first(visible[2 * blockIdx.y]), end(visible[2 * blockIdx.y + 1]) {}
};

/** Eight threads take a key, for one KV head and position. A block of the cache is [start, address]. */
KERNEL dotWithCache(float* out, const float* vectors, const float* weights, const double* visible, const double* blocks,
                    int blockCount, int type, int group, int headDim, Index width) {
  int key = threadNumber() / 8, kvHead = blockIdx.y, kvHeads = gridDim.y, step = blockIdx.z;
  bool seen = key >= (int)visible[2 * step] && key < (int)visible[2 * step + 1];
  int block = 0;
  for (int past = blockCount; past - block > 1;) {
    int middle = (block + past) / 2;
    if ((int)blocks[2 * middle] <= key) block = middle;
    else past = middle;
  }
  const void* cached = addressIn<void>(blocks[2 * block + 1]);
  Index start = ((Index)(key - (int)blocks[2 * block]) * kvHeads + kvHead) * headDim;
  for (int member = 0; member < group; member++) {
    Index row = ((Index)step * kvHeads + kvHead) * group + member;
    float total = 0;
    for (int at = 4 * (threadIdx.x % 8); seen && at < headDim; at += 32)
      total += dot(load4(vectors, F32, row * headDim + at), load4(cached, type, start + at));
    total = overLanes(total, 8, Sum());
    if (seen && threadIdx.x % 8 == 0) out[row * width + key] = weights ? total * weights[row * width + key] : total;
  }
}

/** A blocking is [head, from, first key, end key]. */
KERNEL softmax(float* rows, const double* visible, Index width, const double* blockings, int count, float scale) {
  Row row(visible);
  float* values = rows + row.number * width;
  for (const double* blocking = blockings; blocking < blockings + 4 * count; blocking += 4) {
    if ((int)blocking[0] != blockIdx.x || (int)blocking[1] >= row.end) continue;
    for (int key = (int)blocking[2] + threadIdx.x; key < (int)blocking[3]; key += blockDim.x) values[key] = MINUS_INFINITY;
  }
  __syncthreads();
  float2 terms = softmaxTerms(values, row.first, row.end, scale);
  for (int key = row.first + threadIdx.x; key < row.end; key += blockDim.x)
    values[key] = expf(scale * (values[key] - terms.x)) / terms.y;
}

KERNEL wholeKeys(float* out, const float* rows, const double* visible, Index width, int count) {
  Row row(visible);
  for (int key = threadIdx.x; key < count; key += blockDim.x)
    out[row.number * count + key] = key >= row.first && key < row.end ? rows[row.number * width + key] : 0;
}

/** `groups` holds where each group's spans begin in it, then where the last one's end, then the spans. */
KERNEL sumKeys(float* out, const float* rows, const double* visible, Index width, int count, const double* groups) {
  Row row(visible);
  for (int group = threadIdx.x / 32; group < count; group += blockDim.x / 32) {
    double total = 0;
    for (int span = groups[group]; span < (int)groups[group + 1]; span += 2) {
      int first = fmin(fmax(groups[span], (double)row.first), (double)row.end);
      int end = fmax(fmin(groups[span + 1], (double)row.end), 0.0);
      for (int key = first + threadIdx.x % 32; key < end; key += 32) total += rows[row.number * width + key];
    }
    total = overLanes(total, 32, Sum());
    if (threadIdx.x % 32 == 0) out[row.number * count + group] = total;
  }
}

KERNEL topKeys(float* out, const float* rows, const double* visible, Index width, int count, float* positions) {
  Row row(visible);
  const float* values = rows + row.number * width;
  Index best = ~0ull;
  for (int place = 0; place < count; place++) {
    best = bestRank(values, row.first, row.end, best);
    if (threadIdx.x > 0) continue;
    int key = ~(unsigned)best;
    positions[row.number * count + place] = key;
    out[row.number * count + place] = best ? values[key] : 0;
  }
}

/** `least` is 0 for the gradient itself. Otherwise that is divided by the weight of the other keys, or by `least`. */
KERNEL softmaxBack(float* out, const float* weights, const float* contributions, const double* visible, Index width,
                   float least) {
  Row row(visible);
  Index start = row.number * width;
  double total = 0;
  for (int key = row.first + threadIdx.x; key < row.end; key += blockDim.x) total += contributions[start + key];
  total = overBlock(total, Sum());
  for (int key = row.first + threadIdx.x; key < row.end; key += blockDim.x) {
    float weight = weights[start + key], gradient = contributions[start + key] - weight * total;
    out[start + key] = least > 0 ? gradient / fmaxf(1 - weight, least) : gradient;
  }
}

/** The threads are teams that take every so many keys. In a team, a thread takes four values of a head. */
KERNEL weighKeys(float* out, const float* rows, const double* visible, Index width, const double* blocks, int blockCount,
                 int type, int group, int headDim, float scale) {
  __shared__ float4 totals[256];
  Row row(visible);
  int members = headDim / 4, teams = blockDim.x / members, team = threadIdx.x / members, at = 4 * (threadIdx.x % members);
  int kvHeads = gridDim.x / group, kvHead = blockIdx.x / group, block = 0;
  float4 total = make_float4(0, 0, 0, 0);
  for (int key = row.first + team; team < teams && key < row.end; key += teams) {
    while (block + 1 < blockCount && (int)blocks[2 * block + 2] <= key) block++;
    Index start = ((Index)(key - (int)blocks[2 * block]) * kvHeads + kvHead) * headDim;
    total = total + load4(addressIn<void>(blocks[2 * block + 1]), type, start + at) * rows[row.number * width + key];
  }
  totals[threadIdx.x] = total;
  __syncthreads();
  if (team > 0) return;
  for (int other = 1; other < teams; other++) total = total + totals[other * members + threadIdx.x];
  store4(out, F32, row.number * headDim + at, total * scale);
}

/** A block of threads takes one key of one KV head. */
KERNEL spread(float* out, const float* rows, const float* vectors, const double* visible, Index width, int steps,
              int firstKey, int group, int headDim, float factor) {
  int key = firstKey + blockIdx.y, kvHead = blockIdx.x, kvHeads = gridDim.x;
  for (int at = threadIdx.x; at < headDim; at += blockDim.x) {
    float total = 0;
    for (int step = 0; step < steps; step++) {
      if (key < (int)visible[2 * step] || key >= (int)visible[2 * step + 1]) continue;
      Index first = ((Index)step * kvHeads + kvHead) * group;
      for (Index row = first; row < first + group; row++) total += rows[row * width + key] * vectors[row * headDim + at];
    }
    out[((Index)blockIdx.y * kvHeads + kvHead) * headDim + at] = factor * total;
  }
}

/** Replaces each score by cap tanh(score / cap) or, given `slopes` after that, by their gradient before it. */
KERNEL capScores(float* scores, const float* slopes, const double* visible, Index width, float cap) {
  Row row(visible);
  for (Index at = row.number * width + row.first + threadIdx.x; at < row.number * width + row.end; at += blockDim.x) {
    float bent = tanhf(scores[at] / cap);
    scores[at] = slopes ? slopes[at] * (1 - bent * bent) : cap * bent;
  }
}
