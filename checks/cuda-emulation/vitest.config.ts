import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';
import { buildLibraries } from './build.mjs';

/** Tests that are left to `npm test` or to a real card, by a part of their names. */
const SKIPPED = [
  // They read NVRTC's machine code and its log.
  'the kernels compile',
  // They do not concern CUDA.
  'the CPU conforms',
  'a planted fault is found',
  // Too large.
  'nor does a large model',
  'real weights match transformers',
  'SmolLM2-135M, on real weights',
  'with a (1024 x 4096|4096 x 12288|12288 x 4096|100278 x 256|32001 x 64) weight',
];

const { LD_LIBRARY_PATH } = process.env;
const libraries = buildLibraries();

const project = (name: string, cards: string, include: string[]) => ({
  resolve: base.resolve,
  test: {
    name,
    include,
    testTimeout: 600_000,
    hookTimeout: 600_000,
    env: {
      NODE_PATH: '',
      LOCOS_TEST_DEVICE: 'cuda',
      LOCOS_EMULATED_CARDS: cards,
      LD_LIBRARY_PATH: [libraries, LD_LIBRARY_PATH].filter(Boolean).join(':'),
      // A toolkit that these name would be found first.
      CUDA_HOME: '',
      CUDA_PATH: '',
    },
  },
});

const tests = (...names: string[]) => names.map((name) => `tests/${name}.test.ts`);

export default defineConfig({
  test: {
    maxWorkers: 2,
    reporters: 'verbose',
    testNamePattern: new RegExp(`^(?!.*(${SKIPPED.join('|')}))`),
    projects: [
      project('ampere', '86,86', tests('backends', 'cuda', 'parity', 'variants', 'gradients', 'methods')),
      // Only attention in bf16 differs.
      project('hopper', '90,90', tests('backends', 'cuda')),
      project('emulation', '86,90', ['checks/cuda-emulation/*.check.ts']),
    ],
  },
});
