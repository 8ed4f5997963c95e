import { exec } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** What `npm run` and vitest add to the environment would tie a command to the checkout. */
const USER_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(p?npm_(?!config_registry)|node_path|node_env|vitest)/i.test(name),
    ),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.startsWith(ROOT))
    .join(':'),
};

/** Resolves to what the line printed on stdout. */
export function shell(line: string, cwd: string, env = {}): Promise<string> {
  return new Promise((resolve, reject) => {
    exec(line, { cwd, env: { ...USER_ENV, ...env }, maxBuffer: 1e8 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}
