import { type Benchmark, badSetting, defineBenchmark, z } from '@locos/core';
import { unique } from '@locos/core/internal';
import { readProse } from '@locos/records';
import { generateItems } from './generated-items';
import { judge } from './gold';
import { readPreparedRows } from './prepared-rows';
import { NEEDLE_TASKS, TASKS } from './tasks';

const ITEMS_A_TASK = 8;

const optionsSchema = z.strictObject({
  tasks: z
    .preprocess(
      (value) => (typeof value === 'string' ? value.split(',') : value),
      z.array(z.string().trim().toLowerCase()).min(1).transform(unique),
    )
    .optional()
    .describe('such as niah_single_2,vt (default: all, or for detection those with a needle)'),
  filler: z
    .string()
    .min(1)
    .optional()
    .describe('a text file, or a folder of them, for the tasks that are set in prose'),
});
export type RulerOptions = z.infer<typeof optionsSchema>;

/** RULER is by Hsieh et al. The wording and the words here are our own, so scores are not comparable with published ones. */
export function ruler(): Benchmark<RulerOptions> {
  return defineBenchmark({
    name: 'ruler',
    description: 'RULER-style synthetic tasks with no download: codes to find, variables to follow and words to count',
    options: optionsSchema,
    role: 'literal',
    gridded: false,
    usedWhole: false,
    async load(settings, { tasks: asked, filler }) {
      const { data, side, seed } = settings;
      if (data && filler) throw badSetting('set', 'Prepared rows have their filler already. Leave out ruler.filler.');
      if (data) return readPreparedRows(data, settings, asked);
      const tasks = asked ?? Object.keys(side === 'detection' ? NEEDLE_TASKS : TASKS);
      const unknown = tasks.find((task) => !Object.hasOwn(TASKS, task));
      if (unknown !== undefined)
        throw badSetting('set', `ruler has no task "${unknown}". Choose from ${Object.keys(TASKS).join(', ')}.`);
      const { count = ITEMS_A_TASK * tasks.length } = settings;
      return generateItems(tasks, side, count, seed, filler && (await readProse(filler)));
    },
    judge,
  });
}
