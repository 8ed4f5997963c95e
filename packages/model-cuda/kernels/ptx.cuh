// The instructions that the kernels need by name. NVRTC's wheel comes without CUDA's headers, so none is included.
#define INLINE __device__ __forceinline__

extern __shared__ uint4 sharedMemory[];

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
