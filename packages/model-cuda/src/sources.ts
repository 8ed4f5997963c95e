import { readFileSync } from 'node:fs';
import type { Source } from './native/nvrtc';

const HEADERS = ['common.cuh', 'ptx.cuh', 'tile-products.cuh'];

/** The kernels of each file that needs nothing defined. */
export const KERNELS = {
  'arrays.cu': ['convert', 'copyPatches', 'lookUp', 'pick', 'sumRows'],
  'operations.cu': ['rmsNorm', 'normScales', 'rotate', 'gate', 'add', 'logSumExp', 'argMax'],
  'taps.cu': ['dotWithCache', 'softmax', 'wholeKeys', 'sumKeys', 'topKeys'],
} as const;

export type KernelName = (typeof KERNELS)[keyof typeof KERNELS][number];

const read = (name: string): string => readFileSync(new URL(`../kernels/${name}`, import.meta.url), 'utf8');

export function sourceOf(name: string, defines: Source['defines'] = {}): Source {
  return { name, text: read(name), headers: Object.fromEntries(HEADERS.map((file) => [file, read(file)])), defines };
}
