// Moving values about.
#include "common.cuh"

KERNEL convert(void* to, int toType, const void* from, int fromType, Index count) {
  Index at = 4 * threadNumber();
  if (at < count) store4(to, toType, at, load4(from, fromType, at));
}

/** A patch is [from, to, rows, width, fromStride, toStride]. Only fp32 targets may be unaligned. */
KERNEL copyPatches(const double* patches, int toType) {
  const double* patch = patches + 6 * blockIdx.x;
  const float* from = addressIn<float>(patch[0]);
  float* to = addressIn<float>(patch[1]);
  unsigned rows = patch[2], width = patch[3];
  Index fromStride = patch[4], toStride = patch[5];
  bool aligned = ((Index)from | (Index)to) % 16 == 0 && (width | fromStride | toStride) % 4 == 0;
  unsigned step = aligned ? 4 : 1;
  for (unsigned at = step * (blockIdx.y * blockDim.x + threadIdx.x); at < rows * width; at += step * gridDim.y * blockDim.x) {
    unsigned row = at / width, column = at % width;
    if (aligned) store4(to, toType, row * toStride + column, load4(from, F32, row * fromStride + column));
    else to[row * toStride + column] = from[row * fromStride + column];
  }
}

KERNEL lookUp(float* out, const void* weight, int type, const double* rows, Index width, float scale) {
  Index row = rows[blockIdx.x];
  for (int at = 4 * threadIdx.x; at < width; at += 4 * blockDim.x)
    store4(out, F32, blockIdx.x * width + at, load4(weight, type, row * width + at) * scale);
}

KERNEL pick(float* out, const float* values, const double* indices, Index count) {
  if (threadNumber() < count) out[threadNumber()] = values[(Index)indices[threadNumber()]];
}

/** A part is [address, rows]. A block of threads sums eight columns of one part. */
KERNEL sumRows(float* out, const double* parts, Index width) {
  __shared__ double totals[256];
  const float* values = addressIn<float>(parts[2 * blockIdx.x]);
  Index column = 8 * blockIdx.y + threadIdx.x % 8;
  double total = 0;
  for (int row = threadIdx.x / 8, rows = parts[2 * blockIdx.x + 1]; row < rows && column < width; row += blockDim.x / 8)
    total += values[row * width + column];
  totals[threadIdx.x] = total;
  __syncthreads();
  if (threadIdx.x >= 8 || column >= width) return;
  for (int other = threadIdx.x + 8; other < blockDim.x; other += 8) total += totals[other];
  out[blockIdx.x * width + column] = total;
}
