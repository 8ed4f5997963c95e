// These clone the repository, and so test what is committed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { readJson, scratchFolder } from '../support/fixtures';
import { folderWith } from '../support/folders';
import { documented, expectStudyToRun, newProject, PACKAGES, TOOLS, tool } from './support/project';
import { startRegistry } from './support/registry';
import { ROOT, shell } from './support/shell';

test.concurrent('npm installs the repository, and it runs a study', async () => {
  const project = newProject();
  await shell(documented(/^npm install .*git\+/).replace(/git\+\S+/, `git+${pathToFileURL(ROOT)}`), project);
  await expectStudyToRun(project);
});

test.concurrent("the workflow's commands give every package one new version, and publish them", async ({
  onTestFinished,
}) => {
  const clone = scratchFolder();
  await shell(`git clone --quiet "${ROOT}" . && ${tool('pnpm')} install --frozen-lockfile`, clone);
  folderWith({ '.changeset/test.md': "---\n'@locos/core': patch\n---\n\nA change.\n" }, clone);
  const workflow = readFileSync(join(clone, '.github/workflows/release.yml'), 'utf8');
  const step = (name) => new RegExp(` ${name}-script: pnpm (.*)`).exec(workflow)[1];
  const PATH = `${join(TOOLS, 'node_modules/.bin')}:${process.env.PATH}`;
  await shell(`pnpm ${step('version')}`, clone, { PATH });
  const { version } = readJson(clone, 'apps/cli/package.json');
  expect(version).not.toBe(readJson(ROOT, 'apps/cli/package.json').version);

  const registry = await startRegistry(TOOLS);
  onTestFinished(() => void registry.stop());
  // A pnpm that ignored these variables would publish to the public registry.
  expect(await shell(`${tool('pnpm')} config get registry`, clone, registry.env)).toBe(`${registry.url}\n`);
  await shell(`pnpm ${step('publish')} --no-git-tag`, clone, {
    ...registry.env,
    XDG_DATA_HOME: process.env.XDG_DATA_HOME,
    PATH,
    GITHUB_SERVER_URL: 'https://example.com',
    GITHUB_REPOSITORY: 'a/b',
  });
  for (const { name } of PACKAGES) {
    const { versions } = await (await fetch(`${registry.url}${name}`)).json();
    expect(versions[version].repository.url, name).toBe('git+https://example.com/a/b.git');
  }
  const project = newProject();
  expect(await shell('npm install --ignore-scripts --silent locos && npx locos --version', project, registry.env)).toBe(
    `${version}\n`,
  );
}, 1_800_000);
