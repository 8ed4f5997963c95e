import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

export const root = new URL('..', import.meta.url);

/** Runs a shell line with the pinned pnpm on its path. npx brings it, since corepack cannot from every mirror. */
export function withPnpm(line) {
  const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
  const { status } = spawnSync(`npx --yes --prefer-offline --package=${packageManager} --call "${line}"`, {
    cwd: root,
    shell: true,
    // Stdout is kept for the results of `npm start`.
    stdio: ['inherit', process.stderr, process.stderr],
    // pnpm reads .npmrc, but not npm's variables.
    env: { pnpm_config_registry: process.env.npm_config_registry, ...process.env, TURBO_TELEMETRY_DISABLED: '1' },
  });
  if (status !== 0) process.exit(status ?? 1);
}
