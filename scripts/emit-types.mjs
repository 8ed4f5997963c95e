// Gives each entry point one declaration file. One compiler run serves them all: tsup would start one a package.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { build } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';

const emitted = './.turbo/types';
execSync(`tsc --declaration --emitDeclarationOnly --noCheck --rootDir . --outDir ${emitted}`, { stdio: 'inherit' });

const folders = ['apps/cli', ...readdirSync('packages').map((name) => `packages/${name}`)];
for (const folder of folders.filter((path) => existsSync(`${path}/package.json`))) {
  const { exports } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  await build({
    input: Object.values(exports).map(({ types }) => `${emitted}/${folder}/src/${basename(types)}`),
    external: (id) => !id.startsWith('.') && !isAbsolute(id),
    // Oxc, so that no second compiler starts: the input is declarations already.
    plugins: [dts({ dtsOnly: true, generator: 'oxc', tsconfig: false })],
    output: { dir: `${folder}/dist`, chunkFileNames: 'shared.d.ts' },
  });
}
