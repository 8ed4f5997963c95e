import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('.', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@locos\/(.*)$/, replacement: `${root}packages/$1/src/index.ts` },
      { find: /^locos$/, replacement: `${root}apps/cli/src/index.ts` },
    ],
  },
  test: {
    // pnpm's shims set it, which would let a command under test find packages that a user's cannot.
    env: { NODE_PATH: '' },
    include: ['{apps,packages}/*/src/**/*.test.ts', 'tests/**/*.test.ts'],
    exclude: ['tests/install'],
    testTimeout: 120_000,
    hookTimeout: 600_000,
    maxWorkers: 2,
  },
});
