// The instructions that the kernels need by name. NVRTC's wheel comes without CUDA's headers, so none is included.
#define INLINE __device__ __forceinline__

extern __shared__ __align__(1024) uint4 sharedMemory[];

/** Two bf16 in one word, rounded to nearest. */
INLINE unsigned packBf16(float low, float high) {
  unsigned packed;
  asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(packed) : "f"(high), "f"(low));
  return packed;
}

INLINE float widenF16(unsigned short bits) {
  float value;
  asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
  return value;
}

INLINE float powerOfTwo(float exponent) {
  float value;
  asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(value) : "f"(exponent));
  return value;
}

/** Starts to copy 16 bytes into shared memory, or to write 16 zeros there. */
INLINE void startCopy(void* to, const void* from, bool present) {
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;"
               :: "r"((unsigned)__cvta_generic_to_shared(to)), "l"(from), "r"(present ? 16 : 0) : "memory");
}

INLINE void awaitCopies() { asm volatile("cp.async.wait_all;" ::: "memory"); }

/** Four 8 x 8 matrices of bf16. Each lane names one row of one of them. */
INLINE void loadMatrices(unsigned (&into)[4], const void* row) {
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(into[0]), "=r"(into[1]), "=r"(into[2]), "=r"(into[3])
               : "r"((unsigned)__cvta_generic_to_shared(row)));
}

INLINE void loadTransposed(unsigned (&into)[4], const void* row) {
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(into[0]), "=r"(into[1]), "=r"(into[2]), "=r"(into[3])
               : "r"((unsigned)__cvta_generic_to_shared(row)));
}

/** sum (16 x 8, fp32) += a (16 x 16) b (16 x 8), over a warp. */
INLINE void multiplyTiles(float (&sum)[4], const unsigned (&a)[4], unsigned b0, unsigned b1) {
  asm("mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+f"(sum[0]), "+f"(sum[1]), "+f"(sum[2]), "+f"(sum[3])
      : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1));
}

// Hopper's products over four warps. An operand in shared memory is 1024-aligned rows of 64 bf16, swizzled by 128 bytes.
#define EIGHTH(n) "+f"(sum[n][0]), "+f"(sum[n][1]), "+f"(sum[n][2]), "+f"(sum[n][3])
#define SUMS EIGHTH(0), EIGHTH(1), EIGHTH(2), EIGHTH(3), EIGHTH(4), EIGHTH(5), EIGHTH(6), EIGHTH(7)
#define WIDE_PRODUCT \
  "wgmma.mma_async.sync.aligned.m64n64k16.f32.bf16.bf16 {%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, " \
  "%16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, "

/** A matrix descriptor. Adding n to it moves 16n bytes on. */
INLINE unsigned long long describe(const void* matrix) {
  return 1ull << 62 | 64ull << 32 | 64ull << 16 | (unsigned)__cvta_generic_to_shared(matrix) >> 4 & 0x3fff;
}

/** Starts sum (64 x 64) += a (64 x 16) bᵀ. */
INLINE void startWideProduct(float (*sum)[4], unsigned long long a, unsigned long long b) {
  asm volatile(WIDE_PRODUCT "%32, %33, 1, 1, 1, 0, 0;" : SUMS : "l"(a), "l"(b));
}

/** Starts sum (64 x 64) += a (64 x 16) b. */
INLINE void startWideProduct(float (*sum)[4], const unsigned (&a)[4], unsigned long long b) {
  asm volatile(WIDE_PRODUCT "{%32, %33, %34, %35}, %36, 1, 1, 1, 1;" : SUMS : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "l"(b));
}

/** Keeps the compiler from moving work on these registers past the products that use them. */
INLINE void pin(float (*sum)[4]) { asm volatile("" : SUMS :: "memory"); }
INLINE void pin(unsigned (&a)[4]) { asm volatile("" : "+r"(a[0]), "+r"(a[1]), "+r"(a[2]), "+r"(a[3]) :: "memory"); }

INLINE void showWritesToWideProducts() { asm volatile("fence.proxy.async.shared::cta;" ::: "memory"); }
INLINE void beginWideProducts() { asm volatile("wgmma.fence.sync.aligned;" ::: "memory"); }
INLINE void awaitWideProducts() {
  asm volatile("wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;" ::: "memory");
}
