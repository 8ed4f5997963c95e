import { readFile } from 'node:fs/promises';
import { range, userError } from '@locos/core';
import { bytesOf, explainFileError } from '@locos/core/internal';

const HEADER_BYTES = 128;

function headerOf(shape: number[]): Buffer {
  const description = `{'descr': '<f4', 'fortran_order': False, 'shape': (${shape.join(', ')}), }`;
  const text = `${description.padEnd(HEADER_BYTES - 11)}\n`;
  return Buffer.from(`\x93NUMPY\x01\x00${String.fromCharCode(text.length, 0)}${text}`, 'latin1');
}

/** NumPy's format, version 1.0: `rows` of fp32 stacked along a new first axis. */
export function formatNpy(rows: readonly Float32Array[], rowShape: number[]): Buffer {
  return Buffer.concat([headerOf([rows.length, ...rowShape]), ...rows.map(bytesOf)]);
}

/** Reads back what `formatNpy` wrote of `count` rows. */
export async function readNpy(path: string, count: number, rowShape: number[]): Promise<Float32Array[]> {
  const bytes = await readFile(path).catch((error) => Promise.reject(explainFileError(path, error)));
  const size = rowShape.reduce((product, length) => product * length);
  const header = headerOf([count, ...rowShape]);
  if (!header.equals(bytes.subarray(0, HEADER_BYTES)) || bytes.length !== HEADER_BYTES + 4 * count * size) {
    throw userError('damaged-results', `${path} is damaged. Run the study's command again to rewrite it.`);
  }
  const values = new Float32Array(bytes.buffer, bytes.byteOffset + HEADER_BYTES, count * size);
  return range(0, count).map((row) => values.subarray(row * size, (row + 1) * size));
}
