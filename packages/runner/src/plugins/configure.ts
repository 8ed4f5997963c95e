import { badSetting, CONTRACT_VERSION, type Plugin, userError } from '@locos/core';
import { validate } from '@locos/core/internal';
import type { OptionsByPlugin } from '../settings';
import { guarded } from './guard';

/** What stored results are keyed by, and what `run.json` records. */
export interface Identity {
  name: string;
  revision: number;
  fingerprint?: string;
  options: unknown;
}

/** A plugin with its checked options. Its failures name it. */
export interface Configured<P extends Plugin> {
  plugin: P;
  options: unknown;
  identity: Identity;
}

export function configure<P extends Plugin>(plugin: P, { set }: { set?: OptionsByPlugin }): Configured<P> {
  const { name, revision, fingerprint, contract, kind } = plugin;
  if (contract !== CONTRACT_VERSION) {
    throw userError(
      'plugin-failed',
      `The ${kind} "${name}" is written for contract ${contract}, not ${CONTRACT_VERSION}. Update it.`,
    );
  }
  const options = validate(plugin.options, set?.[name] ?? {}, `The options of ${name} (see "locos list")`, 'set');
  return { plugin: guarded(plugin), options, identity: { name, revision, fingerprint, options } };
}

/** A mistyped name in `set` would otherwise change nothing, silently. */
export function assertOptionsUsed(sets: (OptionsByPlugin | undefined)[], plugins: Plugin[]): void {
  const used = new Set(plugins.map(({ name }) => name));
  const stray = sets.flatMap((set) => Object.keys(set ?? {})).find((name) => !used.has(name));
  if (stray) {
    throw badSetting(
      'set',
      `\`set\` names "${stray}", which this command does not use. It uses ${[...used].join(', ')}.`,
    );
  }
}
