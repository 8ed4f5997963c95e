// Which values of a matrix a lane's registers hold, for mma.m16n8k16 and for each warp of wgmma.m64nNk16.
// The README says where the layouts come from.
#pragma once
#include "card.h"

namespace emulation {

struct Cell { int row, column; };

/** Value 0 to 7 of the left side, 16 x 16. */
inline Cell leftCell(int lane, int value) { return {lane / 4 + value / 2 % 2 * 8, lane % 4 * 2 + value % 2 + value / 4 * 8}; }

/** Value 0 to 3 of the right side, 16 x 8. */
inline Cell rightCell(int lane, int value) { return {lane % 4 * 2 + value % 2 + value / 2 * 8, lane / 4}; }

/** Value 0 to 3 of the sum, 16 x 8. */
inline Cell sumCell(int lane, int value) { return {lane / 4 + value / 2 * 8, lane % 4 * 2 + value % 2}; }

/** A register holds two bf16, the earlier in its low half. */
inline float valueIn(const unsigned* registers, int value) { return widenBf16(registers[value / 2] >> value % 2 * 16); }

template <int ROWS, int COLUMNS>
void multiply(float (&product)[ROWS][COLUMNS], const float (&left)[ROWS][16], const float (&right)[16][COLUMNS]) {
  for (int row = 0; row < ROWS; row++) {
    float sums[COLUMNS] = {};
    for (int k = 0; k < 16; k++)
      for (int column = 0; column < COLUMNS; column++) sums[column] += left[row][k] * right[k][column];
    std::copy_n(sums, COLUMNS, product[row]);
  }
}

}
