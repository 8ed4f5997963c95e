// Where shared libraries are installed.
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

/** The folders that these variables list. A relative entry is left out: it would load code from whatever folder we are run in. */
export function listedIn(env: NodeJS.ProcessEnv, ...names: string[]): string[] {
  return names.flatMap((name) => env[name]?.split(delimiter) ?? []).filter((path) => path.startsWith('/'));
}

/** The active Python or conda environment, and every installation that has a program on the PATH. */
export function activePrefixes(env: NodeJS.ProcessEnv): string[] {
  return [...listedIn(env, 'VIRTUAL_ENV', 'CONDA_PREFIX'), ...listedIn(env, 'PATH').map(dirname)];
}

/** Where `pip install --user` installs. */
export const userPrefix = (): string => join(homedir(), '.local');

export function libraryFolders(prefix: string): string[] {
  return ['lib64', 'lib', 'lib/x86_64-linux-gnu', 'lib/aarch64-linux-gnu'].map((name) => join(prefix, name));
}
