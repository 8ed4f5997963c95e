// What NVRTC defines before it reads a kernel.
#pragma once
#include "emulation.h"

#define __global__
#define __device__
#define __host__
#define __constant__ const
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))
// Fibres share one thread. This gathers a module's shared variables where the driver can find and poison them.
#define __shared__ thread_local

typedef __SIZE_TYPE__ size_t;
constexpr int warpSize = 32;

extern "C" {
#define UNARY(name) float name##f(float); double name(double);
#define BINARY(name) float name##f(float, float); double name(double, double);
UNARY(sqrt) UNARY(exp) UNARY(exp2) UNARY(expm1) UNARY(log) UNARY(log2) UNARY(log1p) UNARY(sin) UNARY(cos) UNARY(tanh)
UNARY(erf) UNARY(fabs) UNARY(floor) UNARY(ceil) UNARY(rint) UNARY(round) UNARY(trunc)
BINARY(fmin) BINARY(fmax) BINARY(pow) BINARY(fmod) BINARY(copysign)
#undef UNARY
#undef BINARY
float fmaf(float, float, float);
double fma(double, double, double);
}

template <typename A, typename B> inline auto min(A a, B b) { return a < b || b != b ? a : b; }
template <typename A, typename B> inline auto max(A a, B b) { return a > b || b != b ? a : b; }
template <typename T> inline T abs(T x) { return x < 0 ? -x : x; }
template <typename T> inline bool isnan(T x) { return __builtin_isnan(x); }
template <typename T> inline bool isinf(T x) { return __builtin_isinf(x); }
template <typename T> inline bool isfinite(T x) { return __builtin_isfinite(x); }
template <typename T> inline T __ldg(const T* at) { return *at; }
inline float rsqrtf(float x) { return 1 / sqrtf(x); }
inline float __expf(float x) { return expf(x); }
inline float __logf(float x) { return logf(x); }
/** A card multiplies by the reciprocal, which is flushed to zero for the largest divisors. */
inline float __fdividef(float x, float y) { return fabsf(y) > 0x1p126f ? x * (0 / y) : x / y; }
inline int __popc(unsigned x) { return __builtin_popcount(x); }
inline int __ffs(int x) { return __builtin_ffs(x); }
inline int __clz(int x) { return x ? __builtin_clz(x) : 32; }
inline float __int_as_float(int x) { return __builtin_bit_cast(float, x); }
inline float __uint_as_float(unsigned x) { return __builtin_bit_cast(float, x); }
inline int __float_as_int(float x) { return __builtin_bit_cast(int, x); }
inline unsigned __float_as_uint(float x) { return __builtin_bit_cast(unsigned, x); }

inline void __syncthreads(CALLER) { emulation::syncBlock(line); }
inline void __syncwarp(unsigned lanes = ~0u, CALLER) { emulation::ballot(lanes, true, line); }
inline unsigned __ballot_sync(unsigned lanes, bool vote, CALLER) { return emulation::ballot(lanes, vote, line); }
inline int __any_sync(unsigned lanes, bool vote, CALLER) { return emulation::ballot(lanes, vote, line) != 0; }
inline int __all_sync(unsigned lanes, bool vote, CALLER) { return emulation::ballot(lanes, !vote, line) == 0; }

namespace emulation {

inline int lane() { return (threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) % 32; }

template <typename T> inline T fromLane(unsigned lanes, T value, int source, int line) {
  union { unsigned long long bits; T value; } both = {};
  static_assert(sizeof both == 8);
  both.value = value;
  both.bits = shuffle(lanes, both.bits, source, line);
  return both.value;
}

/** A fibre runs undisturbed until it meets others, so this needs no lock. Its accesses do not count as races. */
template <typename T, typename Change> [[gnu::no_sanitize_address]] T update(T* at, Change change) {
  checkAtomic(at, sizeof(T));
  T old = *at;
  *at = change(old);
  return old;
}

/** Gives a kernel of any signature the one that the driver calls. */
template <auto kernel> struct Entry;
template <typename... Argument, void (*kernel)(Argument...)> struct Entry<kernel> {
  static constexpr unsigned count = sizeof...(Argument), bytes[] = {sizeof(Argument)..., 0};

  template <unsigned... index> [[gnu::no_sanitize_address]] static void run(void* const* arguments) {
    kernel(*(Argument*)arguments[index]...);
  }
  static constexpr Kernel described(unsigned mostThreads) {
    return {run<__integer_pack(count)...>, __CUDA_ARCH__ / 10, mostThreads, count, bytes};
  }
};

}

#define ATOMIC(name, result) \
  template <typename T> inline T name(T* at, decltype(T()) value) { return emulation::update(at, [=](T old) { return result; }); }
ATOMIC(atomicExch, value) ATOMIC(atomicAdd, old + value) ATOMIC(atomicMin, min(old, value)) ATOMIC(atomicMax, max(old, value))
#undef ATOMIC

template <typename T> inline T __shfl_sync(unsigned lanes, T value, int source, int width = 32, CALLER) {
  return emulation::fromLane(lanes, value, (emulation::lane() & -width) | (source & (width - 1)), line);
}
template <typename T> inline T __shfl_xor_sync(unsigned lanes, T value, int flipped, int width = 32, CALLER) {
  int own = emulation::lane(), source = own ^ (flipped & 31);
  return emulation::fromLane(lanes, value, source <= (own | (width - 1)) ? source : own, line);
}
template <typename T> inline T __shfl_down_sync(unsigned lanes, T value, int apart, int width = 32, CALLER) {
  int own = emulation::lane();
  return emulation::fromLane(lanes, value, own % width + apart < width ? own + apart : own, line);
}
template <typename T> inline T __shfl_up_sync(unsigned lanes, T value, int apart, int width = 32, CALLER) {
  int own = emulation::lane();
  return emulation::fromLane(lanes, value, own % width >= apart ? own - apart : own, line);
}
