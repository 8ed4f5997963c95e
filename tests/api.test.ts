// Compares what each package exports with its report in api/. After a change that you meant, run `npm run api`.
import { readdirSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { rolldown } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { expect, test } from 'vitest';
import { FIXTURES } from './support/fixtures';

const ROOT = join(FIXTURES, '..', '..');
const FOLDERS = {
  locos: 'apps/cli',
  ...Object.fromEntries(readdirSync(join(ROOT, 'packages')).map((name) => [name, `packages/${name}`])),
};

/** The built declarations of a package's public entry as one file, without what only another entry reaches. */
async function bundleOf(name: string) {
  await using bundle = await rolldown({
    input: join(ROOT, FOLDERS[name], 'dist/index.d.ts'),
    external: (id) => !id.startsWith('.') && !isAbsolute(id),
    plugins: [dts({ dtsOnly: true, generator: 'oxc', tsconfig: false })],
  });
  return (await bundle.generate()).output[0];
}

const listOf = (names: string[]) =>
  `export {\n${names
    .toSorted()
    .map((name) => `  ${name},\n`)
    .join('')}}`;

/** Sorted and without comments, so that moving or rewording code changes nothing. */
async function reportOf(name: string) {
  const { code, exports } = await bundleOf(name);
  const statements = code
    .replace(/^ *(\/\*\*.*?\*\/|\/\/[^\n]*)\n/gms, '')
    .split(/\n(?=\w)/)
    .map((statement) => statement.trim());
  const declarations = statements
    .filter((statement) => !/^export (\*|(type )?\{)/.test(statement))
    .map((statement) => statement.replace(/^export /, ''))
    .sort((a, b) => Number(b.startsWith('import')) - Number(a.startsWith('import')) || (a < b ? -1 : 1));
  const reexports = await Array.fromAsync(
    code.matchAll(/^export \* from "@locos\/(.*)";/gm),
    async ([, other]) => `${listOf((await bundleOf(other)).exports)} from "@locos/${other}";`,
  );
  const own = exports.filter((exported) => !exported.startsWith('*'));
  return `${[...declarations, ...reexports, `${listOf(own)};`].join('\n')}\n`;
}

test.each(Object.keys(FOLDERS))('%s exports what its report says', async (name) => {
  await expect(await reportOf(name)).toMatchFileSnapshot(join(ROOT, 'api', `${name}.d.ts`));
});

test('no report outlives its package', () => {
  expect(Object.keys(FOLDERS).map((name) => `${name}.d.ts`)).toEqual(
    expect.arrayContaining(readdirSync(join(ROOT, 'api'))),
  );
});

test.each(['core', 'metrics', 'runner'])("%s's two entries share their code", async (name) => {
  const [open, internal] = await Promise.all(
    ['index', 'internal'].map((entry) => import(join(ROOT, FOLDERS[name], `dist/${entry}.js`))),
  );
  const both = Object.keys(open).filter((key) => key in internal);
  expect(both).not.toEqual([]);
  for (const key of both) expect(internal[key]).toBe(open[key]);
});
