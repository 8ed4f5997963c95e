import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { FIXTURES, scratchFolder } from './fixtures';

export const MAIN = join(FIXTURES, '..', '..', 'apps', 'cli', 'dist', 'main.js');

/** Starts the built command, as the last argument of `through` if that is given. */
export function startLocos(args: (string | number)[], { env = {}, through = [], ...options } = {}) {
  const [program, ...rest] = [...through, process.execPath, MAIN, ...args.map(String)];
  const child = spawn(program, rest, { cwd: scratchFolder(), env: { ...process.env, ...env }, ...options });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { child, ended: ended.then(([stdout, stderr, [code]]) => ({ stdout, stderr, code })) };
}

export async function runLocos(args: (string | number)[], options?) {
  const { stdout, stderr, code } = await startLocos(args, options).ended;
  if (code !== 0) throw new Error(`Exit code ${code}: ${stderr}`);
  return stdout;
}

/** The hash of every file in an output folder, hidden ones too, but for the records of how the work was spread. */
export function digestsOf(out: string) {
  const paths = readdirSync(out, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => relative(out, join(parentPath, name)))
    .filter((path) => !/^(shards|slurm)\//.test(path));
  return Object.fromEntries(
    paths.map((path) => [
      path,
      createHash('sha256')
        .update(readFileSync(join(out, path)))
        .digest('hex'),
    ]),
  );
}
