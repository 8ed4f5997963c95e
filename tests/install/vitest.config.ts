import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/install/*.test.ts'],
    globalSetup: 'tests/install/support/setup.ts',
    testTimeout: 1_200_000,
    hookTimeout: 600_000,
    maxWorkers: 2,
    reporters: 'verbose',
  },
});
