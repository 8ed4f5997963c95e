// The stand-in for libcublasLt: D = alpha op(A) op(B) + beta C, column-major, each sum taken in the order of k.
#include <cstdio>

#include "card.h"

using namespace emulation;

namespace {

enum { OK = 0, NOT_INITIALIZED = 1, BAD_VALUE = 7, NOT_SUPPORTED = 15 };
enum { F32 = 0, BF16 = 14, COMPUTE_32F = 68 };
enum { TRANSPOSE_A = 3, TRANSPOSE_B = 4, REDUCTION_SCHEMES = 3, ALIGNMENT_A = 5, ALIGNMENT_D = 8 };

struct Description { bool transposed[2]; };

/** Of A, B, C and D. An algorithm may rely on the alignments that it was chosen for. */
struct Alignments { uint32_t bytes[4] = {256, 256, 256, 256}; };

struct Layout {
  int type;
  size_t rows, columns, leading;
  size_t bytes() const { return ((columns - 1) * leading + rows) * (type == F32 ? 4 : 2); }
};

struct Matrix {
  Layout layout;
  const void* data;
  bool transposed = false;

  Range range() const { return {(uintptr_t)data, layout.bytes()}; }
  size_t rows() const { return transposed ? layout.columns : layout.rows; }
  size_t columns() const { return transposed ? layout.rows : layout.columns; }
  size_t place(size_t row, size_t column) const { return transposed ? row * layout.leading + column : column * layout.leading + row; }
  float at(size_t row, size_t column) const {
    return layout.type == F32 ? ((float*)data)[place(row, column)] : widenBf16(((uint16_t*)data)[place(row, column)]);
  }
  void set(size_t row, size_t column, float value) const {
    if (layout.type == F32) ((float*)data)[place(row, column)] = value;
    else ((uint16_t*)data)[place(row, column)] = roundToBf16(value);
  }
};

/** cuBLAS gives only a status, so the reason is printed. */
int refuse(int status, const char* reason) {
  fprintf(stderr, "The emulated cuBLAS refuses: %s.\n", reason);
  return status;
}

int checkProblem(const Matrix& a, const Matrix& b, const Layout& c, const Layout& d) {
  if (a.columns() != b.rows() || d.rows != a.rows() || d.columns != b.columns() || c.rows != d.rows || c.columns != d.columns)
    return refuse(BAD_VALUE, "the shapes do not agree");
  if (a.layout.type != b.layout.type || c.type != d.type || (a.layout.type == F32 && d.type != F32))
    return refuse(NOT_SUPPORTED, "it has no product of these types");
  return OK;
}

/** A tile of 8 x 8 sums at a time. Tiles are padded, so every sum is computed in the same way. */
void multiply(float alpha, const Matrix& a, const Matrix& b, float beta, const Matrix& c, const Matrix& d) {
  constexpr size_t TILE = 8;
  using Eight = float __attribute__((vector_size(4 * TILE)));
  const size_t rows = d.rows(), columns = d.columns(), inner = a.columns();
  std::vector<Eight> left(inner), right((columns + TILE - 1) / TILE * inner);
  for (size_t column = 0; column < columns; column++)
    for (size_t k = 0; k < inner; k++) right[column / TILE * inner + k][column % TILE] = b.at(k, column);

  for (size_t top = 0; top < rows; top += TILE) {
    const size_t height = std::min(TILE, rows - top);
    for (size_t row = 0; row < height; row++)
      for (size_t k = 0; k < inner; k++) left[k][row] = a.at(top + row, k);
    for (size_t first = 0; first < columns; first += TILE) {
      Eight sums[TILE] = {};
      const float* factors = (const float*)&right[first / TILE * inner];
      for (size_t k = 0; k < inner; k++)
        for (size_t column = 0; column < TILE; column++) sums[column] += left[k] * factors[k * TILE + column];
      float tile[TILE][TILE];
      memcpy(tile, sums, sizeof tile);
      for (size_t column = first; column < std::min(first + TILE, columns); column++)
        for (size_t row = top; row < top + height; row++)
          d.set(row, column, alpha * tile[column - first][row - top] + (beta == 0 ? 0 : beta * c.at(row, column)));
    }
  }
}

}

extern "C" {

size_t cublasLtGetVersion() { return 130000; }

int cublasLtCreate(Card** handle) {
  *handle = currentCard;
  return currentCard ? OK : refuse(NOT_INITIALIZED, "no context is current");
}

int cublasLtMatmulDescCreate(Description** description, int computeType, int scaleType) {
  if (computeType != COMPUTE_32F || scaleType != F32) return refuse(NOT_SUPPORTED, "only sums in fp32 are emulated");
  *description = new Description{};
  return OK;
}

int cublasLtMatmulDescSetAttribute(Description* description, int attribute, const int32_t* value, size_t bytes) {
  if ((attribute != TRANSPOSE_A && attribute != TRANSPOSE_B) || bytes != 4) return refuse(NOT_SUPPORTED, "the attribute is not emulated");
  description->transposed[attribute - TRANSPOSE_A] = *value;
  return OK;
}

int cublasLtMatrixLayoutCreate(Layout** layout, int type, uint64_t rows, uint64_t columns, int64_t leading) {
  if (type != F32 && type != BF16) return refuse(NOT_SUPPORTED, "only fp32 and bf16 are emulated");
  if (rows == 0 || columns == 0 || leading < int64_t(rows)) return refuse(BAD_VALUE, "a matrix is empty, or its columns overlap");
  *layout = new Layout{type, rows, columns, size_t(leading)};
  return OK;
}

int cublasLtMatmulPreferenceCreate(Alignments** preference) {
  *preference = new Alignments;
  return OK;
}

int cublasLtMatmulPreferenceSetAttribute(Alignments* preference, int attribute, const uint32_t* value, size_t bytes) {
  bool alignment = attribute >= ALIGNMENT_A && attribute <= ALIGNMENT_D;
  if ((!alignment && attribute != REDUCTION_SCHEMES) || bytes != 4) return refuse(NOT_SUPPORTED, "the attribute is not emulated");
  if (alignment) preference->bytes[attribute - ALIGNMENT_A] = *value;
  return OK;
}

int cublasLtMatmulAlgoGetHeuristic(Card*, Description* description, Layout* a, Layout* b, Layout* c, Layout* d,
                                   Alignments* preference, int, Alignments* algorithm, int* found) {
  *algorithm = *preference;
  *found = 1;
  return checkProblem({*a, nullptr, description->transposed[0]}, {*b, nullptr, description->transposed[1]}, *c, *d);
}

int cublasLtMatmul(Card* card, Description* description, const float* alpha, void* a, Layout* aLayout, void* b, Layout* bLayout,
                   const float* beta, void* c, Layout* cLayout, void* d, Layout* dLayout, const Alignments* algorithm,
                   void*, size_t, void* stream) {
  if (card != currentCard) return refuse(BAD_VALUE, "the handle belongs to another card");
  if (stream || !algorithm) return refuse(NOT_SUPPORTED, "only the default stream and a chosen algorithm are emulated");
  std::array<Matrix, 4> matrices{
      {{*aLayout, a, description->transposed[0]}, {*bLayout, b, description->transposed[1]}, {*cLayout, c}, {*dLayout, d}}};
  if (int status = checkProblem(matrices[0], matrices[1], *cLayout, *dLayout)) return status;
  Range output = matrices[3].range();
  if (output.overlaps(matrices[0].range()) || output.overlaps(matrices[1].range()))
    return refuse(BAD_VALUE, "a product cannot overwrite its factors");
  auto check = [card, matrices, alignments = *algorithm] {
    for (int at = 0; at < 4; at++) {
      checkAligned(matrices[at].data, alignments.bytes[at]);
      card->memory.check(matrices[at].range().start, matrices[at].range().bytes, "matrix");
    }
  };
  if (*beta == 0 && dLayout->leading == dLayout->rows) card->stream.discard(output);
  // A product that is dropped must still be a sound one.
  card->stream.add(check);
  card->stream.addUnlessUnread(output, [=, alpha = *alpha, beta = *beta] {
    check();
    multiply(alpha, matrices[0], matrices[1], beta, matrices[2], matrices[3]);
  });
  return OK;
}

}
