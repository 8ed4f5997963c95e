import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/folders';
import { expectStudyToRun, newProject, PACKAGES, TOOLS, tool } from './support/project';
import { shell } from './support/shell';

test('npm installs the tarballs, and they run a study', async () => {
  const project = newProject();
  await shell(`npm install --ignore-scripts --prefer-offline "${TOOLS}"/tarballs/*.tgz`, project);
  await expectStudyToRun(project);
});

test('pnpm installs the tarballs, and they run a study', async () => {
  const overrides = Object.fromEntries(PACKAGES.map(({ name, filename }) => [name, `file:${filename}`]));
  const project = newProject({ dependencies: { locos: overrides.locos } });
  folderWith({ 'pnpm-workspace.yaml': `overrides: ${JSON.stringify(overrides)}\n` }, project);
  await shell(`${tool('pnpm')} install --ignore-scripts --prefer-offline`, project);
  await expectStudyToRun(project);
});

describe.each(PACKAGES)('$name', ({ filename }) => {
  test('holds its build, README and licence, and nothing else', async () => {
    const files = (await shell(`tar -tzf "${filename}"`, TOOLS)).trim().split('\n');
    const others = files
      .map((path) => path.replace('package/', ''))
      .filter((path) => !/^(bin|dist)\/([^/]+\.js|\w+\.d\.ts|[^/]+\.txt)$/.test(path))
      .filter((path) => !/^kernels\/[^/]+\.cuh?$/.test(path));
    expect(others.sort()).toEqual(['LICENSE', 'README.md', 'package.json']);
  });

  test('passes publint and arethetypeswrong', async () => {
    expect(await shell(`${tool('publint')} --strict "${filename}"`, TOOLS)).toContain('All good');
    const { analysis } = JSON.parse(await shell(`${tool('attw')} --profile esm-only -f json "${filename}"`, TOOLS));
    expect(analysis.types).toEqual({ kind: 'included' });
  });
});
