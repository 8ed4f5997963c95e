import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync } from 'rolldown/utils';
import { expect, test } from 'vitest';
import { FIXTURES, readJson } from './support/fixtures';

const ROOT = join(FIXTURES, '..', '..');
const FOLDERS = ['apps/cli', ...readdirSync(join(ROOT, 'packages')).map((name) => `packages/${name}`)];

function importsOf(folder: string) {
  const files = readdirSync(join(folder, 'src'), { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
  return files.flatMap((file) => {
    const text = readFileSync(join(folder, 'src', file), 'utf8');
    const resolved = [...text.matchAll(/\)\.resolve\('([^']+)'/g)].map(([, specifier]) => specifier);
    const { staticImports, staticExports, dynamicImports } = parseSync(file, text).module;
    const declarations = [...staticImports, ...staticExports.flatMap(({ entries }) => entries)];
    const literals = dynamicImports.map(({ moduleRequest: { start, end } }) => /^'(.*)'$/.exec(text.slice(start, end)));
    return [
      ...declarations.flatMap(({ moduleRequest }) => moduleRequest?.value ?? []),
      ...literals.flatMap((literal) => literal?.[1] ?? []),
      ...resolved,
    ];
  });
}

// What a package may import is checked by `npm run lint`.
test.each(FOLDERS)('%s imports exactly what it declares', (folder) => {
  // What a package imports of its devDependencies is bundled into it.
  const { dependencies, devDependencies } = readJson(ROOT, folder, 'package.json');
  const declared = Object.keys({ ...dependencies, ...devDependencies }).filter((name) => !name.startsWith('@types/'));
  const imported = importsOf(join(ROOT, folder))
    .filter((specifier) => !specifier.startsWith('node:'))
    .flatMap((specifier) => /^(@[^/]+\/)?[^./][^/]*/.exec(specifier)?.[0] ?? []);
  expect([...new Set(imported)].sort()).toEqual(declared.sort());
});
