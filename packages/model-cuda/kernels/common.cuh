// Tables of indices and addresses arrive as doubles, which is how JavaScript holds them.
// Every sum is taken in an order that depends only on its own row, so a row's bits do not depend on its company.
#include "ptx.cuh"

#define KERNEL extern "C" __global__ void
#define UNROLL _Pragma("unroll")
#define MINUS_INFINITY __int_as_float(0xff800000)
#define WARP 0xffffffffu

typedef unsigned long long Index;

/** In the order of `TYPES` in arrays.ts. */
enum { F32, BF16, F16 };

template <typename T> INLINE T* addressIn(double entry) { return (T*)(Index)entry; }

INLINE Index threadNumber() { return (Index)blockIdx.x * blockDim.x + threadIdx.x; }

/** `at` counts values, and is a multiple of four. */
INLINE float4 load4(const void* from, int type, Index at) {
  if (type == F32) return ((const float4*)from)[at / 4];
  uint2 bits = ((const uint2*)from)[at / 4];
  if (type == F16) return make_float4(widenF16(bits.x), widenF16(bits.x >> 16), widenF16(bits.y), widenF16(bits.y >> 16));
  return make_float4(__uint_as_float(bits.x << 16), __uint_as_float(bits.x & 0xffff0000u),
                     __uint_as_float(bits.y << 16), __uint_as_float(bits.y & 0xffff0000u));
}

INLINE void store4(void* to, int type, Index at, float4 v) {
  if (type == F32) ((float4*)to)[at / 4] = v;
  else ((uint2*)to)[at / 4] = make_uint2(packBf16(v.x, v.y), packBf16(v.z, v.w));
}

INLINE float4 operator+(float4 a, float4 b) { return make_float4(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w); }
INLINE float4 operator*(float4 a, float4 b) { return make_float4(a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w); }
INLINE float4 operator*(float4 a, float b) { return a * make_float4(b, b, b, b); }
INLINE float dot(float4 a, float4 b) { return a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w; }

struct Sum { template <typename T> INLINE T operator()(T a, T b) const { return a + b; } };
struct Largest { template <typename T> INLINE T operator()(T a, T b) const { return a > b ? a : b; } };

/** Over each group of `lanes` neighbours, which is a power of two. All of them get the result. */
template <typename T, typename Combine> INLINE T overLanes(T value, int lanes, Combine combine) {
  for (int apart = lanes / 2; apart > 0; apart /= 2) value = combine(value, __shfl_xor_sync(WARP, value, apart));
  return value;
}

template <typename T, typename Combine> INLINE T overBlock(T value, Combine combine) {
  __shared__ T ofWarp[32];
  value = overLanes(value, 32, combine);
  __syncthreads();
  if (threadIdx.x % 32 == 0) ofWarp[threadIdx.x / 32] = value;
  __syncthreads();
  value = ofWarp[0];
  for (int warp = 1; warp < blockDim.x / 32; warp++) value = combine(value, ofWarp[warp]);
  return value;
}

/** Larger for a larger value and, among equal values, for an earlier index. Never 0. */
INLINE Index rankOf(float value, unsigned index) {
  unsigned bits = __float_as_uint(value == 0 ? 0.f : value);
  return (Index)(bits >> 31 ? ~bits : bits | 0x80000000u) << 32 | ~index;
}

/** The best rank below `ceiling` among a row's values from `first` to `end`, or 0. */
INLINE Index bestRank(const float* row, int first, int end, Index ceiling) {
  Index best = 0;
  for (int at = first + threadIdx.x; at < end; at += blockDim.x) {
    Index rank = rankOf(row[at], at);
    if (rank < ceiling && rank > best) best = rank;
  }
  return overBlock(best, Largest());
}

/** x: the largest value. y: the sum of exp(scale (value - x)). */
INLINE float2 softmaxTerms(const float* row, int first, int end, float scale) {
  float top = MINUS_INFINITY, total = 0;
  for (int at = first + threadIdx.x; at < end; at += blockDim.x) top = fmaxf(top, row[at]);
  top = overBlock(top, Largest());
  for (int at = first + threadIdx.x; at < end; at += blockDim.x) total += expf(scale * (row[at] - top));
  return make_float2(top, overBlock(total, Sum()));
}
