import { copyFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import shared from '../../tsup.config';

// stdlib's functions are bundled. Installed, they are 18 MB in over 200 packages, which every loader would bring along.
export default defineConfig({
  ...shared,
  // They log through `debug`, whose calls of `require` cannot run in an ES module.
  esbuildPlugins: [
    {
      name: 'no-debug',
      setup(build) {
        build.onLoad({ filter: /node_modules[\\/]debug[\\/]/ }, () => ({
          contents: 'module.exports = () => () => {};',
        }));
      },
    },
  ],
  // Under a name with LICENSE in it, pnpm would pack it in place of ours.
  onSuccess: () => copyFile('node_modules/@stdlib/stats-base-dists-t-quantile/LICENSE', 'dist/stdlib-terms.txt'),
});
