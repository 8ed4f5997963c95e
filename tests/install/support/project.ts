import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject } from 'vitest';
import { readJson, tinyCheckpoint } from '../../support/fixtures';
import { folderWith } from '../../support/folders';
import { ROOT, shell } from './shell';

export const TOOLS = inject('tools');
export const PACKAGES: { name: string; filename: string }[] = inject('packages');
export const tool = (name: string) => `"${join(TOOLS, 'node_modules', '.bin', name)}"`;

/** The line of the package's README that installs it in this way. */
export function documented(pattern: RegExp) {
  const lines = readFileSync(join(ROOT, 'apps/cli/README.md'), 'utf8').split('\n');
  return lines.find((line) => pattern.test(line)).replace(/ +#.*/, '');
}

export const newProject = (manifest = {}) =>
  folderWith({ 'package.json': JSON.stringify({ private: true, type: 'module', ...manifest }) });

/** A whole study by the installed command, with a scorer from a folder in which nothing is installed. */
export async function expectStudyToRun(project: string) {
  const elsewhere = folderWith({ 'mine.ts': readFileSync(join(ROOT, 'examples/first-look.ts'), 'utf8') });
  await shell(
    `"${project}/node_modules/.bin/locos" run --model "${tinyCheckpoint('olmo2')}" --answers forced --limit 8 ` +
      '--plugin ./mine.ts --scorer first-look,locos --k 2 --out study',
    elsewhere,
  );
  expect(readJson(elsewhere, 'study/run.json').trials).toMatchObject({ run: 8, passed: 8 });
  expect(readJson(elsewhere, 'study/ablation.json').rows.map(({ heads }) => heads)).toEqual(
    expect.arrayContaining(['none', 'first-look', 'locos']),
  );
  expect(readFileSync(join(elsewhere, 'study/report.html'), 'utf8')).toContain('first-look');
  const imported = `node --input-type=module -e "import { runStudy } from 'locos'; console.log(typeof runStudy)"`;
  expect(await shell(imported, project)).toBe('function\n');
}
