import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { activePrefixes, libraryFolders, listedIn, userPrefix } from '@locos/native';

const FILE = 'libdnnl.so.3';

/** The path of oneDNN's library. `LOCOS_ONEDNN` names the file, its folder or its installation, and then no other counts. */
export function findLibrary(
  env: NodeJS.ProcessEnv = process.env,
  system: string[] = [userPrefix(), '/usr/local', '/usr'],
): string | undefined {
  const named = env.LOCOS_ONEDNN && resolve(env.LOCOS_ONEDNN);
  if (named && statSync(named, { throwIfNoEntry: false })?.isFile()) return named;
  const folders = named
    ? [named, ...libraryFolders(named)]
    : [...listedIn(env, 'LD_LIBRARY_PATH'), ...[...activePrefixes(env), ...system].flatMap(libraryFolders)];
  return folders.map((folder) => join(folder, FILE)).find((path) => existsSync(path));
}
