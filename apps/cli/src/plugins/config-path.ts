import { existsSync } from 'node:fs';

const DEFAULT_CONFIG = 'locos.config.ts';

/** The config file that a command reads: the one that it names, or else the working folder's. */
export function configPathOf(given?: string | false): string | undefined {
  if (given === undefined) return existsSync(DEFAULT_CONFIG) ? DEFAULT_CONFIG : undefined;
  return given === false ? undefined : given;
}
