import { readdirSync, readFileSync } from 'node:fs';
import { hashOf } from '@locos/core';
import type { Source } from './native/nvrtc';

const HEADERS = ['common.cuh', 'ptx.cuh', 'tile-products.cuh'];

/** The kernels of each file that needs nothing defined. */
export const KERNELS = {
  'arrays.cu': ['convert', 'copyPatches', 'lookUp', 'pick', 'sumRows'],
  'operations.cu': [
    'rmsNorm',
    'normScales',
    'rotate',
    'gate',
    'add',
    'logSumExp',
    'argMax',
    'centre',
    'dotRows',
    'timesEach',
    'apply',
    'rmsNormBack',
    'rotatePart',
  ],
  'taps.cu': [
    'dotWithCache',
    'softmax',
    'wholeKeys',
    'sumKeys',
    'topKeys',
    'capScores',
    'softmaxBack',
    'weighKeys',
    'spread',
  ],
} as const;

export type KernelName = (typeof KERNELS)[keyof typeof KERNELS][number];

const FOLDER = new URL('../kernels/', import.meta.url);

const read = (name: string, folder = FOLDER): string => readFileSync(new URL(name, folder), 'utf8');

/** A short hash of every kernel's source. */
export function sourcesDigest(folder = FOLDER): string {
  const names = readdirSync(folder).filter((name) => /\.cuh?$/.test(name));
  return hashOf(names.sort().map((name) => read(name, folder))).slice(0, 12);
}

export function sourceOf(name: string, defines: Source['defines'] = {}): Source {
  return { name, text: read(name), headers: Object.fromEntries(HEADERS.map((file) => [file, read(file)])), defines };
}
