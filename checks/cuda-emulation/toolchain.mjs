// g++, and the cache of what it has built.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'locos-cuda-emulation');

export const own = (path) => fileURLToPath(new URL(path, import.meta.url));

export const gxx = (args, cwd) => execFileSync('g++', args, { cwd, encoding: 'utf8', stdio: 'pipe' });

export const filesIn = (folder) =>
  readdirSync(folder)
    .sort()
    .map((name) => [name, readFileSync(join(folder, name), 'utf8')]);

/** The folder that `fill` makes, once for each `key`. It appears whole, so processes may race for it. */
export function cached(name, key, fill) {
  const folder = join(CACHE, `${name}-${createHash('sha256').update(JSON.stringify(key)).digest('hex').slice(0, 20)}`);
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(join(CACHE, 'draft-'));
  try {
    fill(draft);
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true });
    if (!existsSync(folder)) throw error;
  }
  return folder;
}
