// What compiled kernels and the stand-in libraries share. Like NVRTC, it includes no standard header.
#pragma once

#define VECTORS(name, T)                                     \
  struct alignas(2 * sizeof(T)) name##2 { T x, y; };         \
  struct alignas(4 * sizeof(T)) name##4 { T x, y, z, w; };   \
  inline name##2 make_##name##2(T x, T y) { return {x, y}; } \
  inline name##4 make_##name##4(T x, T y, T z, T w) { return {x, y, z, w}; }
VECTORS(float, float)
VECTORS(int, int)
VECTORS(uint, unsigned)
VECTORS(ushort, unsigned short)
VECTORS(uchar, unsigned char)
#undef VECTORS

struct uint3 { unsigned x, y, z; };
extern uint3 threadIdx, blockIdx, blockDim, gridDim;

namespace emulation {

/** A module exports one for each kernel, as `kernel_<name>`. */
struct Kernel {
  void (*run)(void* const* arguments);
  unsigned capability, mostThreads, argumentCount;
  const unsigned* argumentBytes;
};

// Each waits for the other threads, which must make the same call from the same line.
void syncBlock(int line);
unsigned long long shuffle(unsigned lanes, unsigned long long value, int source, int line);
unsigned ballot(unsigned lanes, bool vote, int line);

void checkAtomic(const void* address, __SIZE_TYPE__ bytes);

}

#define CALLER int line = __builtin_LINE()
