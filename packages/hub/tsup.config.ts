import { copyFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import shared from '../../tsup.config';

// undici is bundled. Installed, it would take every loader past 10 MB.
export default defineConfig({
  ...shared,
  // It is CommonJS, and an ES module has no `require` of its own.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  removeNodeProtocol: false,
  onSuccess: () => copyFile('node_modules/undici/LICENSE', 'dist/undici-terms.txt'),
});
