// Gives each entry point one declaration file. One compiler run serves them all: tsup would start one a package, at 4 s each.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';

const emitted = '.turbo/types';
execSync(`tsc --declaration --emitDeclarationOnly --noCheck --rootDir . --outDir ${emitted}`, { stdio: 'inherit' });

const folders = ['apps/cli', ...readdirSync('packages').map((name) => `packages/${name}`)];
for (const folder of folders.filter((path) => existsSync(`${path}/package.json`))) {
  const { exports } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const bundle = await rollup({
    input: Object.values(exports).map(({ types }) => `${emitted}/${folder}/src/${basename(types)}`),
    external: (id) => !id.startsWith('.') && !isAbsolute(id) && !id.startsWith(emitted),
    plugins: [dts()],
  });
  await bundle.write({ dir: `${folder}/dist`, chunkFileNames: 'shared.d.ts' });
}
