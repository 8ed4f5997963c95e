// The operations that oneDNN has no primitive for.

/** RoPE, or its inverse if `sign` is -1. A row whose squares overflow becomes NaN: the softmax would hide that. */
export function rotate(
  out: Float32Array,
  x: Float32Array,
  angles: Float32Array,
  [width, headDim, turning]: number[],
  sign: number,
): void {
  const half = turning / 2;
  if (turning < headDim) out.set(x);
  for (let start = 0, table = 0; start < x.length; start += width, table += turning) {
    let squares = 0;
    for (let head = start; head < start + width; head += headDim) {
      for (let pair = 0; pair < half; pair++) {
        const first = x[head + pair];
        const second = x[head + half + pair];
        const cos = angles[table + pair];
        const sin = sign * angles[table + half + pair];
        out[head + pair] = first * cos - second * sin;
        out[head + half + pair] = second * cos + first * sin;
        squares += first * first + second * second;
      }
      for (let at = head + turning; at < head + headDim; at++) squares += x[at] * x[at];
    }
    if (!Number.isFinite(Math.fround(squares))) out.fill(Number.NaN, start, start + width);
  }
}

export function centre(out: Float32Array, x: Float32Array, width: number): void {
  for (let start = 0; start < x.length; start += width) {
    let total = 0;
    for (let at = start; at < start + width; at++) total += x[at];
    for (let at = start; at < start + width; at++) out[at] = x[at] - total / width;
  }
}

export function dotRows(out: Float32Array, a: Float32Array, b: Float32Array, width: number): void {
  for (let row = 0; row < out.length; row++) {
    let total = 0;
    for (let at = row * width; at < (row + 1) * width; at++) total += a[at] * b[at];
    out[row] = total;
  }
}

export function rmsNormBack(
  out: Float32Array,
  dy: Float32Array,
  x: Float32Array,
  gain: Float32Array,
  epsilon: number,
): void {
  const width = gain.length;
  for (let start = 0; start < x.length; start += width) {
    let [squares, along] = [0, 0];
    for (let at = 0; at < width; at++) {
      squares += x[start + at] * x[start + at];
      along += x[start + at] * dy[start + at] * gain[at];
    }
    const scale = (squares / width + epsilon) ** -0.5;
    const share = (along * scale * scale) / width;
    for (let at = 0; at < width; at++) out[start + at] = scale * (dy[start + at] * gain[at] - x[start + at] * share);
  }
}
