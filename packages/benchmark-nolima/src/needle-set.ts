import { badSetting, groupBy, type Side, UserError, z } from '@locos/core';
import { readJsonFile, unique } from '@locos/core/internal';
import { takeSide } from '@locos/haystack';

const entrySchema = z.object({
  id: z.string(),
  reasoning_type: z.string().optional(),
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
  /** Shared by every test of an entry and of its twin. */
  entry: string;
  /** The test's arguments, in lower case: the things that its needle and its questions speak of. */
  topics: string[];
  /** Whether the question is answered by common sense, and not by knowing a fact. */
  commonSense: boolean;
  /** Of the question, such as `onehop`. */
  type: string;
  question: string;
  /** The other names that a multiple-choice question offers. */
  options: string[];
  distractor?: string;
  template: string;
  names: string[];
}

/** A multiple-choice question ends in a list with a slot for the name: "…? Ann, {CHAR}, Bo, or Cy?" */
function optionsOf(question: string): string[] {
  const list = question
    .replace(/[?.\s]+$/, '')
    .split(/[?:]\s/)
    .at(-1) as string;
  const names = list.split(/,? or |,/).map((name) => name.trim());
  return names.includes('{CHAR}') ? names.filter((name) => name !== '{CHAR}' && name !== '') : [];
}

/** Every test of every entry, once for each type of question. */
export async function readNeedles(path: string): Promise<Needle[]> {
  const entries = await readJsonFile(path, z.array(entrySchema).min(1));
  return entries.flatMap(
    ({ id, reasoning_type, needle, questions, distractors, character_set, tests, task_template }) =>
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
            entry: fact,
            topics: input_args.map((topic) => topic.toLowerCase()),
            commonSense: /common.?sense/i.test(reasoning_type ?? ''),
            type,
            question: fill(question),
            options: optionsOf(fill(question)),
            distractor: distractors?.[type] && fill(distractors[type]),
            template: task_template,
            names: character_set,
          }));
        }),
  );
}

/**
 * One side of a set. The other published sets reuse the needles of the main one, and follow its split, so that heads
 * found with one set are never tested, with another, on the needles that found them. `known` is that side of
 * the set whose split was followed.
 */
export function needlesOfSide(needles: Needle[], main: Needle[], side: Side): { own: Needle[]; known: Needle[] } {
  const inMain = new Set(main.map(({ link }) => link));
  const whole = needles.every(({ link }) => inMain.has(link)) ? main : needles;
  const known = takeSide(whole, side, ({ link }) => link);
  const links = new Set(known.map(({ link }) => link));
  return { own: needles.filter(({ link }) => links.has(link)), known };
}

/** By default one-hop questions where every needle has one, and otherwise all that the set has. */
export function chooseTypes(needles: Needle[], asked: string | undefined, path: string): string[] {
  const types = unique(needles.map(({ type }) => type));
  const allOneHop = groupBy(needles, ({ text }) => text).every((same) => same.some(({ type }) => type === 'onehop'));
  const wanted = asked ?? (allOneHop ? 'onehop' : 'all');
  if (wanted === 'all') return types;
  if (types.includes(wanted)) return [wanted];
  throw badSetting('set', `${path} has no "${asked}" questions. Use \`set: nolima.question=${types.join(' or ')}\`.`);
}
