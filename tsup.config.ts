import { defineConfig } from 'tsup';

// scripts/emit-types.mjs writes the declarations.
export default defineConfig({ format: 'esm', target: 'node26', clean: ['!*.d.ts'] });
