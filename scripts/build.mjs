// Installs and builds with nothing but Node: npx brings the pinned pnpm, which corepack cannot fetch from every mirror.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const steps = 'pnpm install --frozen-lockfile && pnpm exec turbo run build --concurrency=100%';

const { status } = spawnSync(`npx --yes --prefer-offline --package=${packageManager} --call "${steps}"`, {
  cwd: root,
  shell: true,
  // Stdout is kept for the results of `npm start`.
  stdio: ['inherit', process.stderr, process.stderr],
  env: { ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
});
process.exitCode = status ?? 1;
