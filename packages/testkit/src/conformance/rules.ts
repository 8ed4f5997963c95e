import { checkPlugin, type Plugin, UserError } from '@locos/core';
import { largest, validate } from '@locos/core/internal';

const TOLERANCE = 1e-3;

export interface CheckSettings {
  /** The plugin's own options, as the `set` setting would give them. */
  options?: Record<string, unknown>;
}

/** `rule` says what a plugin must do, as in "give every item its own id". */
export function must(holds: unknown, rule: string): asserts holds {
  if (!holds) throw new Error(`it must ${rule}`);
}

/** Whether two numbers agree as fp32 results of different order should. */
export function isClose(a: number, b: number, tolerance = TOLERANCE): boolean {
  return Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(b));
}

/** The same for two vectors, measured against the largest value of `b`. */
export function areClose(a: ArrayLike<number>, b: ArrayLike<number>, tolerance = TOLERANCE): boolean {
  const bound = tolerance * largest([1, ...Array.from(b, Math.abs)]);
  return a.length === b.length && Array.from(a).every((value, at) => Math.abs(value - b[at]) <= bound);
}

export function isPosition(value: number, from: number, to: number): boolean {
  return Number.isInteger(value) && from <= value && value <= to;
}

export function isFiniteArray(values: unknown, length: number): boolean {
  return values instanceof Float32Array && values.length === length && values.every(Number.isFinite);
}

/** Runs a suite with the plugin's options, and names the plugin in whatever goes wrong. */
export async function conform<Options>(
  kind: string,
  plugin: Plugin<string, Options>,
  given: CheckSettings['options'],
  suite: (options: Options) => Promise<void>,
): Promise<void> {
  checkPlugin(plugin);
  try {
    must(plugin.kind === kind, `be of the kind "${kind}"`);
    await suite(validate(plugin.options, given ?? {}, 'its options'));
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new UserError(`The plugin "${plugin.name}" does not conform: ${reason}`, { code: 'plugin-failed', cause });
  }
}
