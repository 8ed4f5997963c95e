import { groupBy, readJsonFile, type Side, UserError, unique, z } from '@locos/core';
import { takeSide } from '@locos/haystack';

const entrySchema = z.object({
  id: z.string(),
  needle: z.string().includes('{CHAR}'),
  questions: z.record(z.string(), z.string()),
  distractors: z.record(z.string(), z.string()).optional(),
  character_set: z.array(z.string().min(1)).min(2),
  tests: z.record(z.string(), z.object({ input_args: z.array(z.string()) })),
  task_template: z.string().regex(/\{haystack\}[\s\S]*\{question\}/, 'needs {haystack} and then {question}'),
});

/** One question about one test of one entry, with everything filled in but the name. */
export interface Needle {
  id: string;
  /** An entry and its inverted twin state the same fact. */
  cluster: string;
  /** Equal for tests that ask different questions about the same words. */
  link: string;
  text: string;
  /** Of the question, such as `onehop`. */
  type: string;
  question: string;
  distractor?: string;
  template: string;
  names: string[];
}

/** Every test of every entry, once for each type of question. */
export async function readNeedles(path: string): Promise<Needle[]> {
  const entries = await readJsonFile(path, z.array(entrySchema).min(1));
  return entries.flatMap(({ id, needle, questions, distractors, character_set, tests, task_template }) =>
    Object.keys(tests)
      .sort()
      .flatMap((test) => {
        const { input_args } = tests[test];
        const fill = (template: string): string =>
          template.replace(/\{(\d+)\}/g, (slot, number) => {
            if (input_args[number - 1] !== undefined) return input_args[number - 1];
            throw new UserError(`${path}: test ${test} of entry ${id} has no input_args for ${slot}. Add one.`);
          });
        const fact = id.replace(/Inv$/, '');
        return Object.entries(questions).map(([type, question]) => ({
          id: type === 'onehop' ? `${id}_${test}` : `${id}_${test}_${type}`,
          cluster: `${fact}_${test}`,
          link: fact + fill((needle.match(/\{\d+\}/g) ?? []).sort().join()).toLowerCase(),
          text: fill(needle),
          type,
          question: fill(question),
          distractor: distractors?.[type] && fill(distractors[type]),
          template: task_template,
          names: character_set,
        }));
      }),
  );
}

/**
 * One side of a set. The other published sets reuse the needles of the main one, and follow its split, so that heads
 * found with one set are never tested, with another, on the needles that found them.
 */
export function needlesOfSide(needles: Needle[], main: Needle[], side: Side): Needle[] {
  const known = new Set(main.map(({ link }) => link));
  const whole = needles.every(({ link }) => known.has(link)) ? main : needles;
  const links = new Set(takeSide(whole, side, ({ link }) => link).map(({ link }) => link));
  return needles.filter(({ link }) => links.has(link));
}

/** By default one-hop questions where every needle has one, and otherwise all that the set has. */
export function chooseTypes(needles: Needle[], asked: string | undefined, path: string): string[] {
  const types = unique(needles.map(({ type }) => type));
  const allOneHop = groupBy(needles, ({ text }) => text).every((same) => same.some(({ type }) => type === 'onehop'));
  const wanted = asked ?? (allOneHop ? 'onehop' : 'all');
  if (wanted === 'all') return types;
  if (types.includes(wanted)) return [wanted];
  throw new UserError(`${path} has no "${asked}" questions. Use --set nolima.question=${types.join(' or ')}.`);
}
