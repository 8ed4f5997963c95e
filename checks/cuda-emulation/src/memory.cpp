// A card's memory, and the checks that g++ calls at each of a kernel's accesses.
#include <sys/mman.h>

#include "card.h"

alignas(1024) uint4 sharedMemory[emulation::MOST_SHARED_BYTES / sizeof(uint4)];

namespace emulation {

constexpr size_t ADDRESS_SPACE = 1ull << 42, GRANULE = 1 << 14;
constexpr uintptr_t FREED = 1;

Reach reach;

static void* mapLazily(size_t bytes) {
  void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == MAP_FAILED) fail(OUT_OF_MEMORY, "the system refused %zu bytes of address space", bytes);
  // Huge pages would fill the gaps with real memory.
  madvise(start, bytes, MADV_NOHUGEPAGE);
  return start;
}

static size_t granulesOf(size_t bytes) { return (bytes + GRANULE - 1) / GRANULE; }

GlobalMemory::GlobalMemory()
    : base((uintptr_t)mapLazily(ADDRESS_SPACE)),
      next(base + GRANULE),
      ends((uintptr_t*)mapLazily(ADDRESS_SPACE / GRANULE * sizeof *ends)) {}

Range GlobalMemory::reserve(size_t bytes) {
  Range allocation{next, bytes};
  next += 2 * granulesOf(bytes) * GRANULE;
  if (next > base + ADDRESS_SPACE) fail(LAUNCH_FAILED, "the emulation has used up its addresses");
  return allocation;
}

void GlobalMemory::open(Range allocation) {
  allocation.poison();
  std::fill_n(ends + (allocation.start - base) / GRANULE, granulesOf(allocation.bytes), allocation.start + allocation.bytes);
}

void GlobalMemory::close(Range allocation) {
  madvise((void*)allocation.start, allocation.bytes, MADV_DONTNEED);
  std::fill_n(ends + (allocation.start - base) / GRANULE, granulesOf(allocation.bytes), FREED);
}

void GlobalMemory::check(uintptr_t address, size_t bytes, const char* access) const {
  uintptr_t end = address - base < ADDRESS_SPACE ? ends[(address - base) / GRANULE] : 0;
  if (address < end && bytes <= end - address) return;
  fail(ILLEGAL_ADDRESS, "a %s of %zu bytes at %#zx is %s", access, bytes, address,
       end == FREED ? "in freed memory" : "out of bounds");
}

void checkAligned(const void* address, size_t bytes) {
  if ((uintptr_t)address % bytes) fail(MISALIGNED_ADDRESS, "%p is not aligned to %zu bytes", address, bytes);
}

void checkShared(const void* address, size_t bytes) {
  checkAligned(address, bytes);
  if (reach.isShared((uintptr_t)address, bytes)) return;
  fail(ILLEGAL_ADDRESS, "%zu bytes at %p are out of bounds of shared memory", bytes, address);
}

void checkAtomic(const void* address, size_t bytes) {
  checkAligned(address, bytes);
  if (reach.isShared((uintptr_t)address, bytes) || reach.moduleVariables.holds((uintptr_t)address, bytes)) return;
  currentCard->memory.check((uintptr_t)address, bytes, "write");
}

template <bool writing> static inline void check(uintptr_t address, size_t bytes) {
  if (reach.stack.holds(address, bytes)) return;
  if (reach.isShared(address, bytes)) return (writing ? noteSharedWrite : noteSharedRead)(address, bytes);
  if (!reach.moduleVariables.holds(address, bytes)) currentCard->memory.check(address, bytes, writing ? "write" : "read");
  noteGlobalAccess(address, bytes, writing);
}

// Kernels are compiled with g++'s sanitizers, but linked to these in place of the sanitizers' own libraries.
extern "C" {
#define ACCESSES_OF(bytes)                                                               \
  void __asan_load##bytes##_noabort(uintptr_t address) { check<false>(address, bytes); } \
  void __asan_store##bytes##_noabort(uintptr_t address) { check<true>(address, bytes); }
ACCESSES_OF(1) ACCESSES_OF(2) ACCESSES_OF(4) ACCESSES_OF(8) ACCESSES_OF(16)
void __asan_loadN_noabort(uintptr_t address, size_t bytes) { check<false>(address, bytes); }
void __asan_storeN_noabort(uintptr_t address, size_t bytes) { check<true>(address, bytes); }
void __asan_handle_no_return() {}

void __ubsan_handle_type_mismatch_v1_abort(void*, void* address) {
  fail(MISALIGNED_ADDRESS, "%p is not aligned for its type", address);
}
void __ubsan_handle_out_of_bounds_abort(void*, void*) { fail(ILLEGAL_ADDRESS, "an index is out of bounds of its array"); }

// A card goes on after these, but not with the value that a CPU would give.
void __ubsan_handle_divrem_overflow_abort(void*, void*, void*) { fail(LAUNCH_FAILED, "an integer is divided by zero"); }
void __ubsan_handle_shift_out_of_bounds_abort(void*, void*, void*) { fail(LAUNCH_FAILED, "a shift is too long for its type"); }
void __ubsan_handle_float_cast_overflow_abort(void*, void*) { fail(LAUNCH_FAILED, "a number does not fit its integer type"); }
}

}
