import { z } from 'zod';
import { CONTRACT_VERSION, type Plugin } from './contracts/plugin';
import { userError } from './support/errors';
import { validate } from './support/files';

/** A name is also a file's name, a key of the `set` setting, and lower-cased when it is typed. */
const NAME = /^[a-z][a-z0-9_-]{0,63}$/;

const method = z.custom((value) => typeof value === 'function', 'expected a function');

const common = z.object({
  description: z.string().regex(/^.+$/, 'expected one line of text'),
  revision: z.int(),
  options: z.custom((value) => value instanceof z.ZodType, 'expected a schema, such as z.strictObject({})'),
});

const KINDS: Record<string, z.ZodType> = {
  scorer: common
    .extend({ observe: z.object({ taps: method, reduce: method }).optional(), probe: method.optional() })
    .refine(({ observe, probe }) => !observe !== !probe, 'expected one of `observe` and `probe`'),
  benchmark: common.extend({ gridded: z.boolean(), usedWhole: z.boolean(), load: method, judge: method }),
  ablation: common.extend({
    calibration: z.enum(['q', 'z']).optional(),
    byGroup: z.boolean().optional(),
    fromQuestion: z.boolean().optional(),
    interventions: method,
  }),
  model: common.extend({ open: method }),
};

export function checkName(name: unknown, subject: string): void {
  if (typeof name === 'string' && NAME.test(name)) return;
  throw userError(
    'plugin-failed',
    `${subject} needs a name that starts with a letter and has up to 64 of a-z, 0-9, - and _.`,
  );
}

/** The rules that need no model to check, which the command line applies to all that it loads from a `source`. */
export function checkPlugin(value: unknown, source?: string): asserts value is Plugin {
  const { kind = '', name, contract } = Object(value) as Partial<Plugin>;
  const subject = `The plugin ${JSON.stringify(name) ?? 'without a name'}${source ? ` in ${source}` : ''}`;
  if (typeof contract === 'number' && contract !== CONTRACT_VERSION) {
    throw userError(
      'plugin-failed',
      `${subject} targets contract version ${contract}, and this locos has version ${CONTRACT_VERSION}. Upgrade ${contract > CONTRACT_VERSION ? 'locos' : 'the plugin'}.`,
    );
  }
  if (contract !== CONTRACT_VERSION || !Object.hasOwn(KINDS, kind)) {
    throw userError(
      'plugin-failed',
      `${subject} has no known kind and contract version. Make it with defineScorer, defineBenchmark, defineAblation or defineModelAdapter from @locos/core.`,
    );
  }
  checkName(name, subject);
  validate(KINDS[kind], value, subject);
}
