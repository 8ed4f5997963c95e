import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: { alias: [{ find: /^@locos\/(.*)$/, replacement: `${packages}/$1/src/index.ts` }] },
  test: { testTimeout: 120_000, hookTimeout: 600_000, maxWorkers: 2 },
});
