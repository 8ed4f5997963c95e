// What the network needs besides matrix products and attention. Widths are multiples of eight, but for the logits'.
#include "common.cuh"

/** NaN if the squares overflowed: a scale of 0 would pass for an answer. */
INLINE float inverseRms(float squares, float count, float epsilon) {
  return squares < -MINUS_INFINITY ? 1 / sqrtf(squares / count + epsilon) : __int_as_float(0x7fc00000);
}

INLINE float normScale(const float* row, int width, float epsilon) {
  float squares = 0;
  for (int at = 4 * threadIdx.x; at < width; at += 4 * blockDim.x) squares += dot(load4(row, F32, at), load4(row, F32, at));
  return inverseRms(overBlock(squares, Sum()), width, epsilon);
}

KERNEL rmsNorm(void* out, int type, const float* x, const float* gain, Index width, float epsilon) {
  const float* row = x + blockIdx.x * width;
  float scale = normScale(row, width, epsilon);
  for (int at = 4 * threadIdx.x; at < width; at += 4 * blockDim.x)
    store4(out, type, blockIdx.x * width + at, load4(row, F32, at) * scale * load4(gain, F32, at));
}

KERNEL normScales(float2* out, const float* a, const float* b, Index width, float epsilon) {
  float first = a ? normScale(a + blockIdx.x * width, width, epsilon) : 1;
  float second = normScale(b + blockIdx.x * width, width, epsilon);
  if (threadIdx.x == 0) out[blockIdx.x] = make_float2(first, second);
}

/** `lanes` threads take one head. With a `gain`, the head is normalised first. */
KERNEL rotate(void* out, int type, const float* x, const float* angles, const float* gain, float epsilon,
              unsigned rows, unsigned heads, unsigned headDim, unsigned lanes) {
  unsigned thread = threadNumber(), head = thread / lanes, at = 4 * (thread % lanes), half = headDim / 2;
  bool inside = head < rows * heads && at < half;
  Index start = (Index)head * headDim + at;
  float4 zero = make_float4(0, 0, 0, 0);
  float4 low = inside ? load4(x, F32, start) : zero, high = inside ? load4(x, F32, start + half) : zero;
  float squares = overLanes(dot(low, low) + dot(high, high), lanes, Sum());
  if (!inside) return;
  if (gain) {
    float scale = inverseRms(squares, headDim, epsilon);
    low = low * scale * load4(gain, F32, at);
    high = high * scale * load4(gain, F32, at + half);
  }
  const float* angle = angles + (Index)(head / heads) * headDim;
  float4 cosine = load4(angle, F32, at), sine = load4(angle, F32, at + half);
  store4(out, type, start, low * cosine + high * sine * -1);
  store4(out, type, start + half, high * cosine + low * sine);
}

/** GELU's tanh form is also x times a sigmoid. */
INLINE float activate(float x, bool gelu) {
  float inner = gelu ? 1.5957691216f * (x + 0.044715f * x * x * x) : x;
  return __fdividef(x, 1 + powerOfTwo(-1.4426950409f * inner));
}

/** A thread takes eight values, to keep enough loads of bf16 in flight. */
KERNEL gate(void* out, int outType, const void* gates, const void* x, int inType, int gelu, Index count) {
  Index at = 8 * threadNumber();
  if (at >= count) return;
  float4 g[] = {load4(gates, inType, at), load4(gates, inType, at + 4)};
  float4 v[] = {load4(x, inType, at), load4(x, inType, at + 4)};
  UNROLL for (int i = 0; i < 2; i++) {
    float4 open = make_float4(activate(g[i].x, gelu), activate(g[i].y, gelu), activate(g[i].z, gelu), activate(g[i].w, gelu));
    store4(out, outType, at + 4 * i, open * v[i]);
  }
}

/** `b` repeats after `period` values. */
KERNEL add(float* out, const float* a, const float* b, Index period, Index count) {
  Index at = 4 * threadNumber();
  if (at < count) store4(out, F32, at, load4(a, F32, at) + load4(b, F32, at < period ? at : at % period));
}

KERNEL logSumExp(float* out, const float* x, Index width) {
  float2 terms = softmaxTerms(x + blockIdx.x * width, 0, width, 1);
  if (threadIdx.x == 0) out[blockIdx.x] = terms.x + logf(terms.y);
}

KERNEL argMax(float* out, const float* x, Index width) {
  Index best = bestRank(x + blockIdx.x * width, 0, width, ~0ull);
  if (threadIdx.x == 0) out[blockIdx.x] = ~(unsigned)best;
}

KERNEL centre(float* out, const float* x, Index width) {
  Index start = blockIdx.x * width;
  float total = 0;
  for (int at = threadIdx.x; at < width; at += blockDim.x) total += x[start + at];
  float mean = overBlock(total, Sum()) / width;
  for (int at = threadIdx.x; at < width; at += blockDim.x) out[start + at] = x[start + at] - mean;
}

KERNEL dotRows(float* out, const float* a, const float* b, Index width) {
  Index start = blockIdx.x * width;
  float total = 0;
  for (int at = threadIdx.x; at < width; at += blockDim.x) total += a[start + at] * b[start + at];
  total = overBlock(total, Sum());
  if (threadIdx.x == 0) out[blockIdx.x] = total;
}

/** Each value of `b` multiplies `repeats` values of `a`. */
KERNEL timesEach(float* out, const float* a, const float* b, Index repeats, Index count) {
  Index at = threadNumber();
  if (at < count) out[at] = a[at] * b[at / repeats];
}

/** In the order of `POINTWISE` in operations.ts. */
enum { SILU, GELU_TANH, GELU, TIMES, SOFT_CAP };

/** x: a function's value. y: its slope. */
INLINE float2 pointwise(float x, int kind, float constant) {
  if (kind == TIMES) return make_float2(constant * x, constant);
  if (kind == SOFT_CAP) {
    float bent = tanhf(x / constant);
    return make_float2(constant * bent, 1 - bent * bent);
  }
  if (kind == GELU) {
    float below = 0.5f * (1 + erff(0.7071067812f * x));
    return make_float2(x * below, below + 0.3989422804f * x * expf(-0.5f * x * x));
  }
  float linear = kind == SILU ? 1 : 1.5957691216f, cubic = kind == SILU ? 0 : 0.044715f * linear * x * x;
  float sigmoid = 1 / (1 + expf(-x * (linear + cubic)));
  return make_float2(x * sigmoid, sigmoid * (1 + (1 - sigmoid) * x * (linear + 3 * cubic)));
}

/** The function itself, or with `dy` its gradient. */
KERNEL apply(float* out, const float* x, const float* dy, int kind, float constant, Index count) {
  Index at = threadNumber();
  if (at >= count) return;
  float2 found = pointwise(x[at], kind, constant);
  out[at] = dy ? dy[at] * found.y : found.x;
}

KERNEL rmsNormBack(float* out, const float* dy, const float* x, const float* gain, Index width, float epsilon) {
  Index start = blockIdx.x * width;
  float scale = normScale(x + start, width, epsilon), along = 0;
  for (int at = threadIdx.x; at < width; at += blockDim.x) along += x[start + at] * dy[start + at] * gain[at];
  float share = overBlock(along, Sum()) * scale * scale / width;
  for (int at = threadIdx.x; at < width; at += blockDim.x)
    out[start + at] = scale * (dy[start + at] * gain[at] - x[start + at] * share);
}

/** RoPE on the first `turning` values of each head, or with a `sign` of -1 its gradient. A thread takes one value. */
KERNEL rotatePart(float* out, const float* x, const float* angles, Index width, Index headDim, Index turning, float sign,
                  Index count) {
  Index at = threadNumber(), place = at % headDim, half = turning / 2;
  if (at >= count) return;
  if (place >= turning) {
    out[at] = x[at];
    return;
  }
  const float* angle = angles + at / width * turning + place % half;
  float other = place < half ? -x[at + half] : x[at - half];
  out[at] = x[at] * angle[0] + sign * other * angle[half];
}
