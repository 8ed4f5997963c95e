import { ruler } from '@locos/benchmark-ruler';
import { starter } from '@locos/benchmark-starter';
import { type Benchmark, badSetting, defineBenchmark, type Item } from '@locos/core';
import { interleave } from '@locos/haystack/internal';

const [STARTER, RULER] = [starter(), ruler()];

const TASKS: Record<string, { from: Benchmark; options: object }> = {
  names: { from: STARTER, options: { form: 'name' } },
  niah_single_2: { from: RULER, options: { tasks: 'niah_single_2' } },
  niah_multikey_1: { from: RULER, options: { tasks: 'niah_multikey_1' } },
  cities: { from: STARTER, options: { form: 'city' } },
};

/** The tasks take turns. `cities` is never learned on, and so shows whether a ranking carries over to a new task. */
const TURNS = {
  detection: ['names', 'niah_single_2', 'names', 'niah_multikey_1'],
  evaluation: Object.keys(TASKS),
};

export function starterAndRuler(): Benchmark {
  return defineBenchmark({
    name: 'starter-and-ruler',
    description: 'Two tasks each of starter and of ruler, in turns',
    revision: STARTER.revision + RULER.revision,
    gridded: false,
    usedWhole: false,
    async load({ side, seed, data, count = 64 }) {
      if (data)
        throw badSetting('data', 'The built-in tasks read no `data`. For your own file, add `benchmark: trials`.');
      const turns = TURNS[side === 'detection' ? side : 'evaluation'];
      const byTask = new Map<string, Item[]>();
      for (const task of new Set(turns)) {
        const { from, options } = TASKS[task];
        const items = await from.load({ side, seed, count }, from.options.parse(options));
        // Without rivals, whose scores would add a third to a sweep.
        byTask.set(
          task,
          items.map(({ rivals, ...item }) => ({ ...item, id: `${task}_${item.id}`, group: task })),
        );
      }
      const order = interleave(turns.map((task) => new Array<string>(count).fill(task))).slice(0, count);
      return order.map((task) => byTask.get(task)?.shift() as Item);
    },
    judge(item, output) {
      const { passed, verdict, metrics } = TASKS[String(item.group)].from.judge(item, output);
      return { passed, verdict, metrics: { accuracy: metrics.accuracy } };
    },
  });
}
