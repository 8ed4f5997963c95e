// Hopper's wgmma.m64n64k16, over the four warps of a warp group. A product is only noted when it starts, and is
// computed at its wait.
#include "fragments.h"
#include "ptx.cuh"

using namespace emulation;

namespace {

/** Addresses and offsets count pieces of 16 bytes. */
constexpr int PIECE = 16;

struct Descriptor {
  uint64_t start : 14, : 2, leadingOffset : 14, : 2, strideOffset : 14, : 3, baseOffset : 3, : 10, swizzle : 2;
};
constexpr int SWIZZLE_128 = 1;

/** One thread's operands. With `registers` they are the left side, and the right side's rows run along N, not K. */
struct Operands {
  float (*sum)[4];
  const unsigned* registers;
  uint64_t left, right;
};

struct Group {
  bool fenced;
  std::vector<std::array<Operands, WARP_GROUP>> started;
} groups[MOST_THREADS / WARP_GROUP];

/** Products read through the async proxy, which sees a write only after its thread's next proxy fence. */
struct Write {
  int thread;
  uint64_t time;
} lastWrites[MOST_SHARED_BYTES / PIECE];
uint64_t lastFences[MOST_THREADS], now;

/** Eight values from `column` on, in rows of 128 bytes. Eight rows lie together, and a row's pieces are swizzled. */
const uint16_t* pieceOf(uint64_t bits, int row, int column) {
  auto matrix = std::bit_cast<Descriptor>(bits);
  if (matrix.swizzle != SWIZZLE_128 || matrix.baseOffset != 0) fail(LAUNCH_FAILED, "this kind of descriptor is not emulated");
  unsigned piece = matrix.start + row / 8 * matrix.strideOffset + row % 8 * 8 + column / 8;
  piece ^= piece >> 3 & 7;
  checkShared(sharedMemory + piece, PIECE);
  noteSharedRead((uintptr_t)(sharedMemory + piece), PIECE);
  auto [writer, time] = lastWrites[piece];
  if (time > lastFences[writer]) fail(LAUNCH_FAILED, "wgmma reads what thread %d wrote with no proxy fence", writer);
  return (const uint16_t*)(sharedMemory + piece);
}

template <typename Put> void readMatrix(uint64_t descriptor, int rows, int columns, Put put) {
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column += 8) {
      const uint16_t* piece = pieceOf(descriptor, row, column);
      for (int at = 0; at < 8; at++) put(row, column + at, widenBf16(piece[at]));
    }
}

void compute(const std::array<Operands, WARP_GROUP>& threads) {
  static float left[64][16], right[16][64], product[64][64];
  if (threads[0].registers) {
    for (int each = 0; each < WARP_GROUP; each++)
      for (int value = 0; value < 8; value++) {
        auto [row, column] = leftCell(each % WARP, value);
        left[each / WARP * 16 + row][column] = valueIn(threads[each].registers, value);
      }
    readMatrix(threads[0].right, 16, 64, [](int k, int n, float value) { right[k][n] = value; });
  } else {
    readMatrix(threads[0].left, 64, 16, [](int m, int k, float value) { left[m][k] = value; });
    readMatrix(threads[0].right, 64, 16, [](int n, int k, float value) { right[k][n] = value; });
  }
  multiply(product, left, right);
  for (int each = 0; each < WARP_GROUP; each++)
    for (int part = 0; part < 8; part++)
      for (int value = 0; value < 4; value++) {
        auto [row, column] = sumCell(each % WARP, value);
        threads[each].sum[part][value] += product[each / WARP * 16 + row][8 * part + column];
      }
}

void start(Operands own, int line) {
  if (!reach.stack.holds((uintptr_t)own.sum, sizeof(float[8][4]))) fail(ILLEGAL_ADDRESS, "wgmma's sums are not registers");
  meet(WARP_GROUP, line, [](void* const* operands) {
    Group& group = groups[thread / WARP_GROUP];
    if (!group.fenced) fail(LAUNCH_FAILED, "wgmma starts with no wgmma.fence before it");
    auto& threads = group.started.emplace_back();
    for (int each = 0; each < WARP_GROUP; each++) {
      threads[each] = *(Operands*)operands[each];
      if (threads[each].left != threads[0].left || threads[each].right != threads[0].right)
        fail(LAUNCH_FAILED, "the threads of a warp group give different descriptors");
    }
  }, &own);
}

}

void emulation::forgetWideProducts() {
  for (Group& group : groups) group = {};
}

void emulation::hideFromWideProducts(size_t offset, size_t bytes) {
  for (size_t piece = offset / PIECE; piece * PIECE < offset + bytes; piece++) lastWrites[piece] = {thread, ++now};
}

unsigned long long describe(const void* matrix) {
  if (!reach.shared.holds((uintptr_t)matrix, PIECE)) fail(ILLEGAL_ADDRESS, "a descriptor names no dynamic shared memory");
  union { uint64_t bits; Descriptor fields; } descriptor = {};
  descriptor.fields.start = ((uintptr_t)matrix - reach.shared.start) / PIECE;
  descriptor.fields.leadingOffset = descriptor.fields.strideOffset = 1024 / PIECE;
  descriptor.fields.swizzle = SWIZZLE_128;
  return descriptor.bits;
}

void startWideProduct(float (*sum)[4], unsigned long long a, unsigned long long b, int line) {
  start({sum, nullptr, a, b}, line);
}

void startWideProduct(float (*sum)[4], const unsigned (&a)[4], unsigned long long b, int line) {
  start({sum, a, 0, b}, line);
}

void showWritesToWideProducts() { lastFences[thread] = now; }

void beginWideProducts(int line) {
  meet(WARP_GROUP, line, [](void* const*) { groups[thread / WARP_GROUP].fenced = true; }, nullptr);
}

void awaitWideProducts(int line) {
  meet(WARP_GROUP, line, [](void* const*) {
    Group& group = groups[thread / WARP_GROUP];
    for (auto& threads : group.started) compute(threads);
    group.started.clear();
    group.fenced = false;
  }, nullptr);
}
