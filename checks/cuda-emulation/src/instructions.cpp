// The instructions of ptx.cuh that Ampere has: cvt, ex2, cp.async, ldmatrix and mma.
#include <cmath>

#include "fragments.h"
#include "ptx.cuh"

using namespace emulation;

unsigned packBf16(float low, float high) { return roundToBf16(low) | unsigned(roundToBf16(high)) << 16; }

float widenF16(unsigned short bits) { return std::bit_cast<_Float16>(bits); }

float powerOfTwo(float exponent) { return exponent < -126 ? 0 : exp2f(exponent); }

namespace {

constexpr size_t COPY_BYTES = 16;

struct Copy {
  void* to;
  const void* from;
};

/** Those of each thread that are still under way. */
std::vector<Copy> copies[MOST_THREADS];
size_t copyCount;

struct Load {
  unsigned* into;
  const void* row;
};

/** Lanes 8m to 8m + 7 name the rows of matrix m. Lane 4r + c gets columns 2c and 2c + 1 of row r of each. */
template <bool transposed> void loadFour(void* const* operands) {
  auto lanes = (Load* const*)operands;
  if (!lanes[WARP - 1]) fail(LAUNCH_FAILED, "ldmatrix needs a whole warp");
  for (int matrix = 0; matrix < 4; matrix++) {
    auto at = [&](int row, int column) -> unsigned {
      if (transposed) std::swap(row, column);
      return ((const uint16_t*)lanes[8 * matrix + row]->row)[column];
    };
    for (int lane = 0; lane < WARP; lane++)
      lanes[lane]->into[matrix] = at(lane / 4, lane % 4 * 2) | at(lane / 4, lane % 4 * 2 + 1) << 16;
  }
}

void load(Action action, Load own, int line) {
  checkShared(own.row, 16);
  noteSharedRead((uintptr_t)own.row, 16);
  meet(WARP, line, action, &own);
}

struct Tiles {
  float* sum;
  const unsigned* left;
  unsigned right[2];
};

void multiplyOverWarp(void* const* operands) {
  auto lanes = (Tiles* const*)operands;
  if (!lanes[WARP - 1]) fail(LAUNCH_FAILED, "mma needs a whole warp");
  float left[16][16], right[16][8], product[16][8];
  for (int lane = 0; lane < WARP; lane++) {
    for (int value = 0; value < 8; value++) {
      auto [row, column] = leftCell(lane, value);
      left[row][column] = valueIn(lanes[lane]->left, value);
    }
    for (int value = 0; value < 4; value++) {
      auto [row, column] = rightCell(lane, value);
      right[row][column] = valueIn(lanes[lane]->right, value);
    }
  }
  multiply(product, left, right);
  for (int lane = 0; lane < WARP; lane++)
    for (int value = 0; value < 4; value++) {
      auto [row, column] = sumCell(lane, value);
      lanes[lane]->sum[value] += product[row][column];
    }
}

}

void emulation::forgetCopies() {
  if (copyCount > 0) for (auto& ofThread : copies) ofThread.clear();
  copyCount = 0;
}

/** The bytes may land at any time before the wait, so until then neither the old nor the new ones can be read. */
void startCopy(void* to, const void* from, bool present) {
  checkShared(to, COPY_BYTES);
  checkAligned(from, COPY_BYTES);
  if (present) currentCard->memory.check((uintptr_t)from, COPY_BYTES, "read");
  noteSharedWrite((uintptr_t)to, COPY_BYTES);
  memset(to, POISON, COPY_BYTES);
  copies[thread].push_back({to, present ? from : nullptr});
  copyCount++;
}

void awaitCopies() {
  for (auto [to, from] : copies[thread]) {
    if (from) memcpy(to, from, COPY_BYTES);
    else memset(to, 0, COPY_BYTES);
    noteSharedWrite((uintptr_t)to, COPY_BYTES);
    copyCount--;
  }
  copies[thread].clear();
}

void loadMatrices(unsigned (&into)[4], const void* row, int line) { load(loadFour<false>, {into, row}, line); }

void loadTransposed(unsigned (&into)[4], const void* row, int line) { load(loadFour<true>, {into, row}, line); }

void multiplyTiles(float (&sum)[4], const unsigned (&a)[4], unsigned b0, unsigned b1, int line) {
  Tiles own{sum, a, {b0, b1}};
  meet(WARP, line, multiplyOverWarp, &own);
}
