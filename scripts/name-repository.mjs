// The registry takes provenance only from the repository that a package names, which a fork's workflow must know too.
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
if (!server || !name) throw new Error('Releases are made by .github/workflows/release.yml.');

for (const { path } of JSON.parse(execSync('pnpm list --recursive --depth=-1 --json'))) {
  const file = join(path, 'package.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  if (manifest.private) continue;
  const repository = { type: 'git', url: `git+${server}/${name}.git`, directory: relative('.', path) };
  writeFileSync(file, `${JSON.stringify({ ...manifest, repository }, null, 2)}\n`);
}
