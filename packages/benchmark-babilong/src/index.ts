import { type Benchmark, defineBenchmark, hashOf, type Item, type Judgement, shiftSpan, z } from '@locos/core';
import { unique } from '@locos/core/internal';
import { compose, takeSide } from '@locos/haystack';
import { askingOptions, balanceGroups, poseQuestion } from '@locos/haystack/internal';
import { paperAccuracy } from '@locos/metrics';
import { readReply, rightOrNot } from '@locos/metrics/internal';
import { cellText, parseRow, readRows, short } from '@locos/records';
import { findParts, LENGTH_NAME, TASK_NAME } from './files';
import { givesOnlyTarget, namesOnlyTarget } from './labels';
import { factsOf, supportingFacts } from './story';

const TASK =
  'You are given a story and a question. Short statements in the story say what people did, in the order in which it happened, and other text may lie between them. Use nothing but those statements.';
/** Stories about these tasks' people can be replayed. */
const REPLAYED = ['qa1', 'qa2', 'qa3'];

const optionsSchema = z.strictObject({
  ...askingOptions({ reasoning: true }),
  tasks: z
    .preprocess(
      (value) => (typeof value === 'string' ? value.split(',') : value),
      z.array(z.string().trim().toLowerCase().regex(TASK_NAME, 'expected tasks from qa1 to qa20')).min(1),
    )
    .optional()
    .describe('from qa1 to qa20, with commas between (default qa2,qa3)'),
  length: z
    .string()
    .toLowerCase()
    .regex(LENGTH_NAME, 'expected a length such as 0k or 4k')
    .optional()
    .describe('0k, 1k, 2k, 4k and so on (default 0k, which has no filler)'),
});
export type BabilongOptions = z.infer<typeof optionsSchema>;

const rowSchema = z.object({ input: cellText, question: cellText, target: short(cellText) });

function toItem(
  task: string,
  { input, question, target }: z.infer<typeof rowSchema>,
  index: number,
  options: BabilongOptions,
): Item {
  const { text, at } = compose<'story' | 'question'>('Story:\n', { story: input }, '\n\nQuestion: ', { question });
  const facts = REPLAYED.includes(task) ? factsOf(input) : [];
  const evidence = supportingFacts(facts, question, target)?.map((span) => shiftSpan(span, at.story[0]));
  // bAbI asks several questions as one story goes on, so rows that open alike are not independent.
  const opening = facts.length > 0 ? facts.slice(0, 2).map(({ span }) => input.slice(...span)) : input;
  return {
    id: `${task}_${index}`,
    cluster: `${task}_${hashOf(opening).slice(0, 8)}`,
    group: task,
    ...poseQuestion({ task: TASK, text }, options),
    spans: { evidence: evidence ?? [at.story], question: [at.question] },
    context: at.story,
    answers: [target],
  };
}

function judge(item: Item, output: string): Judgement {
  const { answer, question, metrics } = readReply(item, output);
  const asked = { task: item.group ?? '', target: item.answers[0], question };
  const passed = givesOnlyTarget(asked, answer);
  const own = namesOnlyTarget(asked, answer.split('.')[0]);
  return rightOrNot(passed, {
    paperAccuracy: paperAccuracy(item.answers, output),
    babilongAccuracy: Number(own),
    ...metrics,
  });
}

/** BABILong is by Kuratov et al., and built from bAbI and PG-19. */
export function babilong(): Benchmark<BabilongOptions> {
  return defineBenchmark({
    name: 'babilong',
    description: 'BABILong: questions that follow people and things through a story, with or without filler',
    revision: 2,
    options: optionsSchema,
    role: 'downstream',
    gridded: false,
    usedWhole: true,
    async load(settings, options) {
      const byTask: Item[][] = [];
      for (const { task, paths } of await findParts(settings, {
        ...options,
        tasks: options.tasks && unique(options.tasks),
      })) {
        const rows = await readRows(paths, { name: 'questions', columns: Object.keys(rowSchema.shape) });
        const items = rows.map((row, index) => toItem(task, parseRow(rowSchema, row), index, options));
        byTask.push(takeSide(items, settings.side));
      }
      return balanceGroups(byTask.flat(), settings.seed);
    },
    judge,
  });
}
