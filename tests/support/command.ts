import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { FIXTURES, scratchFolder } from './fixtures';

const MAIN = join(FIXTURES, '..', '..', 'apps', 'cli', 'dist', 'main.js');

export function start(args: (string | number)[], env = {}) {
  const child = spawn(process.execPath, [MAIN, ...args.map(String)], {
    cwd: scratchFolder(),
    env: { ...process.env, ...env },
  });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { child, ended: ended.then(([stdout, stderr, [code]]) => ({ stdout, stderr, code })) };
}

export async function locos(...args) {
  const { stdout, stderr, code } = await start(args).ended;
  expect(code, stderr).toBe(0);
  return stdout;
}
