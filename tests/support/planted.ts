/** A weight that is 0 but for some entries. */
export function matrix(name, rows, columns, entries = []) {
  const values = new Float32Array(rows * columns);
  for (const [row, column, value = 1] of entries) values[row * columns + column] = value;
  return { name: `${name}.weight`, shape: [rows, columns], values };
}

/** The gain with which a norm leaves a vector of length 1 as it is. */
export const gain = (name, width) => ({
  name: `${name}.weight`,
  shape: [width],
  values: new Float32Array(width).fill(width ** -0.5),
});
