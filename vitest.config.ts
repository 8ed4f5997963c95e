import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('.', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@locos\/(.*)\/(.*)$/, replacement: `${root}packages/$1/src/$2.ts` },
      { find: /^@locos\/(.*)$/, replacement: `${root}packages/$1/src/index.ts` },
      { find: /^locos$/, replacement: `${root}apps/cli/src/index.ts` },
    ],
  },
  test: {
    // pnpm's shims set NODE_PATH, which would let a command under test find packages that a user's cannot.
    // A card is hidden unless it is asked for, since commands under test would take it in place of the CPU.
    env: { NODE_PATH: '', ...(process.env.LOCOS_TEST_DEVICE !== 'cuda' && { CUDA_VISIBLE_DEVICES: '' }) },
    include: ['{apps,packages}/*/src/**/*.test.ts', 'tests/**/*.test.ts'],
    exclude: ['tests/install'],
    testTimeout: 120_000,
    hookTimeout: 600_000,
    maxWorkers: 2,
  },
});
