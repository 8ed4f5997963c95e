import { defineConfig } from 'vitest/config';
import base from '../vitest.config.ts';

export default defineConfig({
  resolve: base.resolve,
  test: { include: ['checks/*.check.ts'], testTimeout: 1_800_000, hookTimeout: 120_000, reporters: 'verbose' },
});
