import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { loadPlugins } from '../apps/cli/src/plugins/load-plugins';
import { FIXTURES } from './support/fixtures';
import { folderWith } from './support/folders';

const IMPORT = "import { defineScorer } from '@locos/core';\n";
const made = (name, rest = '') => `defineScorer({ name: '${name}', description: 'd', probe() {}, ${rest} })`;
const module = (name, rest = '') => `${IMPORT}export default ${made(name, rest)};`;
const plain = (name) =>
  `{ kind: 'scorer', contract: 1, name: '${name}', description: 'd', revision: 1, options: z.strictObject({}), probe() {} }`;

const loaded = ({ scorers }) => scorers.filter(({ fingerprint }) => fingerprint);
const load = async (files, entry = Object.keys(files)[0]) =>
  loaded(await loadPlugins({ plugin: [join(folderWith(files), entry)] }));
const configured = (files) => loadPlugins({ config: join(folderWith(files), Object.keys(files)[0]) });
const names = (plugins) => plugins.map(({ name }) => name);

const installed = (version, source = module('theirs')) => ({
  'c.json': '{"plugins":["@x/theirs"]}',
  'node_modules/@x/theirs/package.json': JSON.stringify({
    name: '@x/theirs',
    version,
    type: 'module',
    exports: { import: './lib/index.js' },
  }),
  'node_modules/@x/theirs/lib/index.js': source,
});

describe('a file in a folder with no node_modules', () => {
  test.each([
    ['a.ts', `${IMPORT}const name: string = await 'a'; export default ${made('', 'name')};`, ['a']],
    [
      'a.mjs',
      `export default async () => { const { defineScorer } = await import('@locos/core'); return ${made('a')} }`,
      ['a'],
    ],
    [
      'a.js',
      `${IMPORT}export const a = ${made('a')}; export default a; export const b = () => [${made('b')}];`,
      ['a', 'b'],
    ],
    ['a.cjs', `const { defineScorer } = require('@locos/core'); module.exports = ${made('a')};`, ['a']],
    ['b.cjs', `const { defineScorer } = require('@locos/core'); exports.a = ${made('a')}; exports.n = 1;`, ['a']],
    ['a #1%.mts', `${IMPORT}export default [${made('a')}, () => ${made('b')}];`, ['a', 'b']],
    ['plain.ts', `import { z } from '@locos/core'; export const a = ${plain('a')};`, ['a']],
    ['helpers.ts', `${module('a')} export class C {} export const f = (x) => x.y.z; export const n = null;`, ['a']],
  ])('%s', async (file, source, expected) => {
    expect(names(await load({ [file]: source }))).toEqual(expected);
  });
});

// @locos/metrics imports a second entry of @locos/core, which the name that is lent must not hide.
test.each([
  ['a.ts', `import { rougeL } from '@locos/metrics'; ${module('a', "revision: rougeL('x', 'x').recall")}`],
  ['a.cjs', `const { defineScorer } = require('locos'); module.exports = ${made('a')};`],
  ['b.cjs', `require('@locos/metrics'); module.exports = require('@locos/core').${made('a')};`],
  ['node_modules/a/a.mjs', `import '@locos/metrics'; ${module('a')}`],
])('the command lends %s packages that import each other', (file, source) => {
  const main = join(FIXTURES, '../../apps/cli/dist/main.js');
  const cwd = folderWith({ [file]: source });
  expect(String(execFileSync('node', [main, 'list', '--plugin', `./${file}`], { cwd }))).toMatch(/^scorer +a +d\b/m);
});

test('a package loads by its name, and by its folder', async () => {
  expect(names(loaded(await configured(installed('1.0.0'))))).toEqual(['theirs']);
  expect(names(await load(installed('1.0.0'), 'node_modules/@x/theirs'))).toEqual(['theirs']);
});

describe('the fingerprint', () => {
  const files = {
    'a.ts': `import './lib/b.js'; const later = () => import('./later'); ${module('a')}`,
    'lib/b.ts': "import 'dep'; import '../a'; export const table = new URL('./table.bin', import.meta.url);",
    'lib/table.bin': '1',
    'later.ts': '',
    'other.ts': '',
    'node_modules/dep/package.json': '{"name":"dep","version":"1.0.0"}',
    'node_modules/dep/index.js': '',
  };
  const fingerprint = async (changes) => (await load({ ...files, ...changes }))[0].fingerprint;

  test('is the same in another folder, with other line ends and beside other files', async () => {
    const moved = await fingerprint({ 'other.ts': '1', 'a.ts': files['a.ts'].replace('\n', '\r\n') });
    expect(moved).toBe(await fingerprint({}));
  });

  test.each(['a.ts', 'lib/b.ts', 'lib/table.bin', 'later.ts'])('changes with %s', async (file) => {
    expect(await fingerprint({ [file]: `${files[file]};` })).not.toBe(await fingerprint({}));
  });

  test('changes with the version of a dependency, or of the package itself', async () => {
    const upgrade = { 'node_modules/dep/package.json': '{"name":"dep","version":"1.0.1"}' };
    expect(await fingerprint(upgrade)).not.toBe(await fingerprint({}));
    const of = async (version) => loaded(await configured(installed(version)))[0].fingerprint;
    expect(await of('1.0.0')).toBe(await of('1.0.0'));
    expect(await of('1.0.0')).not.toBe(await of('1.0.1'));
  });
});

describe('imports', () => {
  test.each([
    "import 'node:fs';",
    "import { readFileSync } from 'fs'; import 'node:fs/promises'; readFileSync;",
    "const util = require('util'); const later = () => import('node:test');",
    "// adapted from 'util'\n/* import './gone' */",
    "const later = () => [import('data:text/javascript,'), import('bun:ffi'), import('./gone'), import('file://a/%')];",
    `const odd = ['', '.', '/', '\\0', 'a.ts/b', '/dev/null', '${'x'.repeat(5000)}', "from 'os'"];`,
    'const f = () => { const a = b + b, b = a + a; };',
  ])('%s loads, in the plugin and in a file that it imports', async (line) => {
    expect(names(await load({ 'a.ts': `${line}\n${module('a')}` }))).toEqual(['a']);
    expect(names(await load({ 'a.ts': `import './b';\n${module('a')}`, 'b.ts': line }))).toEqual(['a']);
  });

  const follows = async (files) => {
    const of = async (text) => (await load({ ...files, 'b.ts': `export const b = ${text};` }))[0].fingerprint;
    return (await of(1)) !== (await of(2));
  };

  test.each([
    ["export * from './b';", true],
    ["export { b } from /* here */\n './b.js';", true],
    ["import b = require('./b');", true],
    ["const name = './b'; const later = () => import(name);", true],
    ["const later = () => createRequire(import.meta.url)('./b');", true],
    ["const quote = /'/; const later = () => import(`./b`);", true],
    ["// import './b.ts'", false],
    ['const text = "import \'./b.ts\'";', false],
  ])('%s is followed: %s', async (line, followed) => {
    expect(await follows({ 'a.ts': `${line}\n${module('a')}` })).toBe(followed);
  });

  test('a CommonJS file that is no valid module is followed', async () => {
    const old = "const package = () => require('./b'); return;";
    expect(await follows({ 'a.ts': `const later = () => require('./old.cjs'); ${module('a')}`, 'old.cjs': old })).toBe(
      true,
    );
  });
});

describe('a file that a plugin names', () => {
  /** The plugin is in `plugin`, and the working folder is `work`. */
  async function counts(code, file) {
    const folder = folderWith({ [file]: '1' });
    const source = `export async function use(x) { ${code.replaceAll('ROOT', JSON.stringify(folder).slice(1, -1))} }`;
    folderWith({ 'plugin/a.ts': `import './use'; ${module('a')}`, 'plugin/use.ts': source }, folder);
    const cwd = vi.spyOn(process, 'cwd').mockReturnValue(join(folder, 'work'));
    const fingerprint = async () => loaded(await loadPlugins({ plugin: [join(folder, 'plugin/a.ts')] }))[0].fingerprint;
    try {
      const before = await fingerprint();
      writeFileSync(join(folder, file), '2');
      return before !== (await fingerprint());
    } finally {
      cwd.mockRestore();
    }
  }

  test.each([
    ["readFileSync('w.json')", 'work/w.json'],
    ["await fs.promises.readFile('ROOT/else/w')", 'else/w'],
    ["readFileSync(join(import.meta.dirname, 'data', 'w.json'))", 'plugin/data/w.json'],
    ["readFileSync(path.resolve(dirname(fileURLToPath(import.meta.url)), '..', 'w.json'))", 'w.json'],
    ["readFileSync(__dirname + '/w.json')", 'plugin/w.json'],
    [`const name = 'w'; readFileSync(\`$\{__dirname}/$\{name}.json\`)`, 'plugin/w.json'],
    ["const data = join(process.cwd(), 'data'); load(join(data, 'w.bin'))", 'work/data/w.bin'],
    ["const data = new URL('data/', import.meta.url); load(new URL('w.bin', data))", 'plugin/data/w.bin'],
    ["z.string().default('w.csv')", 'work/w.csv'],
    ["for (const name of readdirSync('data')) load(name)", 'work/data/w'],
    ["openSync('w.bin', 'r'); appendFileSync('log', 'x')", 'work/w.bin'],
  ])('counts in %s', async (code, file) => expect(await counts(code, file)).toBe(true));

  test.each([
    "appendFileSync('log', 'x')",
    "const log = 'ROOT/work/log'; await writeFile(log, readFileSync(log) + 'x')",
    "fs.openSync(resolve('log'), 'a')",
    "readFileSync('other')",
  ])('does not count in %s', async (code) => expect(await counts(code, 'work/log')).toBe(false));
});

describe('a config file', () => {
  test.each([
    ['in/c.json', '\ufeff{"plugins":["../a.ts"],"lengths":[1,2]}'],
    ['in/c.yaml', 'plugins:\r\n  - ../a.ts\r\nlengths: [1, 2]\r\n'],
    ['in/c.yml', Buffer.from('\ufeffplugins: [../a.ts]\r\nlengths: [1, 2]', 'utf16le')],
    ['in/c.mts', Buffer.from("\ufeffexport default { plugins: ['../a.ts'], lengths: [1, 2] };", 'utf16le')],
    ['in/c.ts', "export default { plugins: ['../a.ts', '../a'], lengths: [1, 2] as number[] };"],
    ['in/c.js', "const a = require('../a.ts').default; module.exports = { plugins: [[a]], lengths: [1, 2] };"],
  ])('%s', async (file, text) => {
    const plugins = await configured({ [file]: text, 'a.ts': module('a') });
    expect(names(loaded(plugins))).toEqual(['a']);
    expect(plugins.config.settings).toEqual({ lengths: [1, 2] });
  });

  test.each([
    ['c.yaml', 'seed: 1\nseed: 2', /c\.yaml is not valid YAML .*unique at line 2/],
    ['c.yaml', 'seed: !!js/function f', /c\.yaml is not valid YAML .*tag/],
    ['c.yaml', 'set: &a {starter: *a}', /c\.yaml is nested over the limit of 100 levels/],
    ['c.json', '{"plugins":"a.ts"}', /c\.json, field "plugins": expected a list/],
    ['c.json', '[]', /c\.json: expected an object/],
    ['c.json', '{"plugins":["gone"]}', /gone is neither a file nor an installed package/],
    ['c.ts', 'export const seed = 1;', /c\.ts: .*default export/],
    ['c.toml', '', /c\.toml is not a config file/],
  ])('%s with %j is refused', async (file, text, message) => {
    await expect(configured({ [file]: text })).rejects.toThrow(message);
  });

  test.each([
    ['c.json', 20_000, /c\.json is nested over the limit/],
    ['c.yaml', 200, /c\.yaml is nested over the limit/],
    ['c.yaml', 20_000, /c\.yaml is not valid YAML/],
  ])('%s with %i levels is refused', async (file, levels, message) => {
    const text = `${'{"set":'.repeat(levels)}1${'}'.repeat(levels)}`;
    await expect(configured({ [file]: text })).rejects.toThrow(message);
  });

  test('locos.config.ts is read without being named', () => {
    const cwd = folderWith({
      'locos.config.ts': `import { defineScorer } from 'locos'; export default { plugins: [${made('inline')}] };`,
    });
    const main = join(FIXTURES, '../../apps/cli/dist/main.js');
    expect(names(JSON.parse(execFileSync(process.execPath, [main, 'list', '--json'], { cwd })))).toContain('inline');
  });
});

test.each([
  ['throws', "\nthrow new Error('boom');", /a\.ts failed to load: boom\n.*a\.ts:2/],
  ['throws in its factory', "export default () => { throw 'boom' };", /a\.ts failed to load: boom/],
  ['cannot be parsed', 'export default {', /a\.ts failed to load: .*Unexpected token/],
  ['lacks a dependency', "import 'not-here';", /a\.ts failed to load: .*not-here/],
  ['exports nothing', 'export const n = 1;', /a\.ts exports no plugin/],
  ['was not defined', "export default { name: 'a' };", /"a" in .*a\.ts has no known kind/],
  ['has no method', module('a', 'probe: undefined'), /"a" in .*a\.ts: expected one of `observe` and `probe`/],
  ['has half a method', module('a', 'observe: { taps() {} }'), /"a" in .*a\.ts, field "observe.reduce"/],
  ['has no schema', module('a', 'options: {}'), /"a" in .*a\.ts, field "options"/],
  ['has a dot', module('a.b'), /"a\.b" in .*a\.ts needs a name/],
  ['has a capital', module('Mine'), /"Mine" in .*a\.ts needs a name/],
  ['has a built-in name', module('nolima'), /"nolima" in .*a\.ts takes a name that a built-in/],
  ['has a reserved name', module('random'), /"random" in .*a\.ts takes a name/],
  ['has one name twice', `${IMPORT}export default [${made('a')}, ${made('a')}];`, /"a" in .*a\.ts takes a name/],
])('a plugin that %s is named', async (_, source, message) => {
  await expect(load({ 'a.ts': source })).rejects.toMatchObject({
    name: 'UserError',
    message: expect.stringMatching(message),
  });
});

test('a package keeps its own copy of the contracts, so that another version shows', async () => {
  const files = {
    ...installed('1.0.0'),
    'node_modules/@locos/core/package.json': '{"name":"@locos/core","type":"module","exports":"./index.js"}',
    'node_modules/@locos/core/index.js': 'export const defineScorer = (d) => ({ ...d, kind: "scorer", contract: 2 });',
  };
  await expect(configured(files)).rejects.toThrow('"theirs" in @x/theirs targets contract version 2');
});
