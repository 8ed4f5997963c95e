import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FIXTURES, readJson } from './support/fixtures';

const ROOT = join(FIXTURES, '..', '..');
const SHARED = ['core', 'metrics', 'hub', 'haystack', 'records', 'safetensors'];

/** What each package may depend on. A new package must be given a rule before the tests pass. */
const RULES: [RegExp, string[]][] = [
  [/^core$/, []],
  [/^(metrics|hub|haystack|records|safetensors|heads|native|report|testkit)$/, ['core']],
  [/^(scorer-.*|benchmark-.*|ablation|transformer)$/, SHARED],
  [/^analysis$/, ['core', 'metrics']],
  [/^explain$/, [...SHARED, 'ablation']],
  [/^model-/, [...SHARED, 'native', 'transformer']],
  [/^runner$/, [...SHARED, 'ablation', 'analysis', 'heads', 'report']],
];

function importsOf(folder: string) {
  const files = readdirSync(join(folder, 'src'), { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
  return files.flatMap((file) => {
    const specifiers = readFileSync(join(folder, 'src', file), 'utf8').matchAll(
      /(?:from |import\(|\)\.resolve\()'([^']+)'/g,
    );
    return [...specifiers].map(([, specifier]) => ({ specifier, from: join(folder, 'src', file, '..') }));
  });
}

describe.each(readdirSync(join(ROOT, 'packages')))('%s', (name) => {
  const folder = join(ROOT, 'packages', name);
  // What a package imports of its devDependencies is bundled into it.
  const { dependencies, devDependencies } = readJson(folder, 'package.json');
  const declared = Object.keys({ ...dependencies, ...devDependencies }).filter((other) => !other.startsWith('@types/'));

  test('depends only on what its kind may', () => {
    const [, allowed] = RULES.find(([pattern]) => pattern.test(name));
    const own = declared
      .filter((dependency) => dependency.startsWith('@locos/'))
      .map((dependency) => dependency.slice(7));
    expect(own.filter((dependency) => !allowed.includes(dependency))).toEqual([]);
    expect(name === 'core' || own.includes('core')).toBe(true);
    expect(declared.includes('onnxruntime-node')).toBe(name === 'model-onnx');
  });

  test('imports exactly what it declares, and no file of another package', () => {
    const imports = importsOf(folder).filter(({ specifier }) => !specifier.startsWith('node:'));
    const local = imports.filter(({ specifier }) => specifier.startsWith('.'));
    expect(local.filter(({ specifier, from }) => !join(from, specifier).startsWith(`${folder}/`))).toEqual([]);
    const packages = imports.flatMap(({ specifier }) => /^(@[^/]+\/)?[^./][^/]*/.exec(specifier)?.[0] ?? []);
    expect([...new Set(packages)].sort()).toEqual(declared.sort());
  });
});
