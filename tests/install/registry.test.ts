import { cpSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readJson, tinyCheckpoint } from '../support/fixtures';
import { documented, expectStudyToRun, newProject, PACKAGES, TOOLS, tool } from './support/project';
import { startRegistry } from './support/registry';
import { ROOT, shell } from './support/shell';

let registry: Awaited<ReturnType<typeof startRegistry>>;
const run = (line, cwd) => shell(line, cwd, registry.env);

beforeAll(async () => {
  registry = await startRegistry(TOOLS);
  await Promise.all(PACKAGES.map(({ filename }) => run(`npm publish "${filename}" --registry ${registry.url}`, TOOLS)));
});
afterAll(() => registry.stop());

describe('with npm', () => {
  const project = newProject();
  beforeAll(() => run(documented(/^npm install .* locos( |$)/), project));

  test('locos installs and runs a study', () => expectStudyToRun(project));

  test('a new scorer builds under strict, conforms, is published, and runs by its name', async () => {
    await run('npx locos new scorer mine', project);
    const folder = join(project, 'mine');
    expect(readJson(folder, 'tsconfig.json').compilerOptions).toMatchObject({ strict: true });
    expect(await run('npm install && npm test', folder)).toMatch(/pass 1\n/);
    await run(`npm publish --registry ${registry.url} && ${tool('publint')} --strict --pack npm`, folder);
    await run('npm install --ignore-scripts locos-scorer-mine @locos/testkit', project);
    await run(
      `npx locos detect --model "${tinyCheckpoint('olmo2')}" --answers forced --limit 8 ` +
        '--plugin locos-scorer-mine --scorer mine --set mine.power=2 --out study',
      project,
    );
    expect(Object.keys(readJson(project, 'study/heads/mine.json').scores)).toContain('0-0');

    // With that package's compiler, which also checks the published declarations themselves.
    cpSync(join(ROOT, 'examples'), join(project, 'examples'), {
      recursive: true,
      filter: (path) => !path.endsWith('node_modules'),
    });
    const flags =
      '--noEmit --strict --target esnext --module preserve --types node --typeRoots mine/node_modules/@types';
    await run(`mine/node_modules/.bin/tsc ${flags} examples/*.ts`, project);
  });
});

test('with pnpm, locos installs and runs a study', async () => {
  const project = newProject();
  await run(documented(/^pnpm add /).replace('pnpm', tool('pnpm')), project);
  await expectStudyToRun(project);
});

test.each(PACKAGES.map(({ name }) => name).filter((name) => name.includes('benchmark-')))(
  '%s stands alone, in under 10 MB and with no native code',
  async (name) => {
    const project = newProject();
    await run(`npm install ${name}`, project);
    const files = readdirSync(join(project, 'node_modules'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
    expect(
      files.filter((file) => /\.(node|so|dll|dylib|wasm)$|onnxruntime|@locos\/(transformer|runner)/.test(file)),
    ).toEqual([]);
    const bytes = files.reduce((total, file) => total + statSync(file).size, 0);
    console.log(`${name}: ${(bytes / 1e6).toFixed(1)} MB`);
    expect(bytes).toBeLessThan(10e6);
    const kinds = `Object.values(await import('${name}')).map((make) => make().kind)`;
    expect(await run(`node --input-type=module -e "console.log(${kinds})"`, project)).toContain('benchmark');
  },
);
