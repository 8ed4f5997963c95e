/** RoPE, which oneDNN has no primitive for. A row whose squares overflow becomes NaN: the softmax would hide that. */
export function rotate(out: Float32Array, x: Float32Array, width: number, angles: Float32Array, headDim: number): void {
  const half = headDim / 2;
  for (let start = 0, table = 0; start < x.length; start += width, table += headDim) {
    let squares = 0;
    for (let head = start; head < start + width; head += headDim) {
      for (let pair = 0; pair < half; pair++) {
        const first = x[head + pair];
        const second = x[head + half + pair];
        const cos = angles[table + pair];
        const sin = angles[table + half + pair];
        out[head + pair] = first * cos - second * sin;
        out[head + half + pair] = second * cos + first * sin;
        squares += first * first + second * second;
      }
    }
    if (!Number.isFinite(Math.fround(squares))) out.fill(Number.NaN, start, start + width);
  }
}
