export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function formatJsonLines(values: readonly unknown[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('');
}

/** NumPy's format, version 1.0: `rows` of fp32 stacked along a new first axis. */
export function formatNpy(rows: readonly Float32Array[], rowShape: number[]): Buffer {
  const description = `{'descr': '<f4', 'fortran_order': False, 'shape': (${[rows.length, ...rowShape].join(', ')}), }`;
  const header = `${description.padEnd(117)}\n`;
  const opening = Buffer.from(`\x93NUMPY\x01\x00${String.fromCharCode(header.length, 0)}${header}`, 'latin1');
  return Buffer.concat([opening, ...rows.map((row) => Buffer.from(row.buffer, row.byteOffset, row.byteLength))]);
}
