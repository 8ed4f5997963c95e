import { readJsonFile, type Side, UserError, unique, z } from '@locos/core';
import { takeSide } from '@locos/haystack';

const entrySchema = z.object({
  id: z.string(),
  needle: z.string().includes('{CHAR}'),
  questions: z.record(z.string(), z.string()),
  character_set: z.array(z.string().min(1)).min(2),
  tests: z.record(z.string(), z.object({ input_args: z.array(z.string()) })),
  task_template: z.string().regex(/\{haystack\}[\s\S]*\{question\}/, 'needs {haystack} and then {question}'),
});

/** One test of one entry, with everything filled in but the name. */
export interface Needle {
  id: string;
  /** An entry and its inverted twin state the same fact. */
  cluster: string;
  /** Equal for tests that ask different questions about the same words. */
  link: string;
  text: string;
  question: string;
  template: string;
  names: string[];
}

/** The whole set is split before a question type is chosen, so that a needle is on the same side for every type. */
export async function readNeedles(path: string, questionType: string, side: Side): Promise<Needle[]> {
  const entries = await readJsonFile(path, z.array(entrySchema).min(1));
  if (!entries.some(({ questions }) => Object.hasOwn(questions, questionType))) {
    const types = unique(entries.flatMap(({ questions }) => Object.keys(questions)));
    throw new UserError(`${path} has no "${questionType}" questions. Use --set nolima.question=${types.join(' or ')}.`);
  }
  const needles = entries.flatMap(({ id, needle, questions, character_set, tests, task_template }) =>
    Object.keys(tests)
      .sort()
      .map((test) => {
        const { input_args } = tests[test];
        const fill = (template: string): string =>
          template.replace(/\{(\d+)\}/g, (slot, number) => {
            if (input_args[number - 1] !== undefined) return input_args[number - 1];
            throw new UserError(`${path}: test ${test} of entry ${id} has no input_args for ${slot}. Add one.`);
          });
        const fact = id.replace(/Inv$/, '');
        return {
          id: `${id}_${test}`,
          cluster: `${fact}_${test}`,
          link: fact + fill((needle.match(/\{\d+\}/g) ?? []).sort().join()).toLowerCase(),
          text: fill(needle),
          question: fill(questions[questionType] ?? ''),
          template: task_template,
          names: character_set,
        };
      }),
  );
  return takeSide(needles, side, ({ link }) => link).filter(({ question }) => question !== '');
}
