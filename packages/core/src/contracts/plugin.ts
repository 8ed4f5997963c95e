import { z } from 'zod';

/** Raised whenever a contract changes in a way that plugins written for the last one cannot meet. */
export const CONTRACT_VERSION = 1;

export interface Plugin<Kind extends string = string, Options = unknown> {
  kind: Kind;
  contract: number;
  name: string;
  /** One line, for `locos list`. */
  description: string;
  /** Part of the key of stored results: raise it whenever the plugin would compute something else. */
  revision: number;
  /** A hash of the plugin's code, set by whatever loaded it from a file. Also part of the key of stored results. */
  fingerprint?: string;
  options: z.ZodType<Options>;
}

type Defaulted = 'revision' | 'options';

/** What the author of a plugin writes; the `define*` helpers fill in the rest. */
export type Definition<P extends Plugin> = P extends unknown
  ? Omit<P, 'kind' | 'contract' | Defaulted> & Partial<Pick<P, Defaulted>>
  : never;

export function definePlugin<P extends Plugin>(kind: P['kind'], definition: Definition<P>): P {
  return { revision: 1, options: z.strictObject({}), ...definition, kind, contract: CONTRACT_VERSION } as unknown as P;
}
