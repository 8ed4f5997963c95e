// Takes the place of the kernels' ptx.cuh. The instructions are in src/instructions.cpp and src/wide-products.cpp.
#pragma once
#include "emulation.h"

#define INLINE inline

extern uint4 sharedMemory[];

unsigned packBf16(float low, float high);
float widenF16(unsigned short bits);
float powerOfTwo(float exponent);

void startCopy(void* to, const void* from, bool present);
void awaitCopies();

void loadMatrices(unsigned (&into)[4], const void* row, CALLER);
void loadTransposed(unsigned (&into)[4], const void* row, CALLER);
void multiplyTiles(float (&sum)[4], const unsigned (&a)[4], unsigned b0, unsigned b1, CALLER);

#if defined(__CUDA_ARCH__) && !defined(__CUDA_ARCH_FEAT_SM90_ALL)
#define HOPPER_ONLY [[gnu::error("wgmma needs sm_90a")]]
#else
#define HOPPER_ONLY
#endif

unsigned long long describe(const void* matrix);
HOPPER_ONLY void startWideProduct(float (*sum)[4], unsigned long long a, unsigned long long b, CALLER);
HOPPER_ONLY void startWideProduct(float (*sum)[4], const unsigned (&a)[4], unsigned long long b, CALLER);
HOPPER_ONLY void showWritesToWideProducts();
HOPPER_ONLY void beginWideProducts(CALLER);
HOPPER_ONLY void awaitWideProducts(CALLER);

inline void pin(float (*)[4]) {}
inline void pin(unsigned (&)[4]) {}
