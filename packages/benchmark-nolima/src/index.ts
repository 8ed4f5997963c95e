import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Benchmark,
  badSetting,
  defineBenchmark,
  groupBy,
  type LoadSettings,
  type Side,
  shuffled,
  z,
} from '@locos/core';
import { readTextFile } from '@locos/core/internal';
import { flagOption, interleave } from '@locos/haystack/internal';
import { type FileSource, openFolder, openRepository, requireFile } from '@locos/hub';
import { judgeAnswer } from '@locos/metrics';
import { readProse } from '@locos/records';
import { chooseTypes, type Needle, needlesOfSide, readNeedles } from './needle-set';
import { toItems } from './to-items';

const LAYOUT = 'Give `data` a copy of the data set amodaresi/NoLiMa: the folder that holds needlesets and haystack.';
const NO_BOOK = 'Give `data` a whole copy of the data set, or name a text with `set: nolima.filler=FILE`.';

const MAIN_SET = 'needle_set';
/** Short names of the other published sets. */
const SETS = new Map([
  ['hard', 'needle_set_hard'],
  ['direct', 'needle_set_ONLYDirect'],
  ['distractors', 'needle_set_w_Distractor'],
  ['multiple-choice', 'needle_set_MC'],
  ['reasoning', 'needle_set_w_CoT'],
]);

const optionsSchema = z.strictObject({
  set: z
    .string()
    .optional()
    .describe('hard, multiple-choice, reasoning, or a file in needlesets without .json (default: as needed)'),
  question: z
    .string()
    .optional()
    .describe('onehop, twohop, twohop2, direct or all (default onehop; all in the hard set)'),
  distractors: flagOption.prefault(false).describe("add a sentence with the question's words, away from the needle"),
  rivals: z.coerce.number().int().min(0).default(0).describe('plant this many other names, in needles of other tests'),
  reasoning: flagOption.optional().describe("judge the last line of a whole reply (default: if the set's prompt asks)"),
  names: z.coerce.number().int().min(1).default(1).describe('how many names each needle is tried with'),
  book: z.coerce.number().int().min(1).default(1).describe('which book is the filler'),
  filler: z.string().min(1).optional().describe('a text file, or a folder of them, in place of the book'),
});
export type NolimaOptions = z.infer<typeof optionsSchema>;

function setFor({ set, question, distractors, reasoning }: NolimaOptions): string {
  const name =
    set ?? (question === 'direct' ? 'direct' : distractors ? 'distractors' : reasoning ? 'reasoning' : MAIN_SET);
  return SETS.get(name) ?? name;
}

async function locate(
  { data, onDownload }: LoadSettings,
  set: string,
): Promise<{ source: FileSource; needles: string }> {
  if (data && !existsSync(data)) throw badSetting('data', `${data} does not exist. ${LAYOUT}`);
  if (data && statSync(data).isFile()) return { source: openFolder(join(data, '..', '..')), needles: data };
  const anchor = `needlesets/${set}.json`;
  const source = data
    ? openFolder(data)
    : await openRepository({ id: 'amodaresi/NoLiMa', type: 'dataset', anchor, onDownload });
  return { source, needles: await requireFile(source, anchor, LAYOUT) };
}

async function chooseNeedles(
  source: FileSource,
  path: string,
  side: Side,
  options: NolimaOptions,
): Promise<{ needles: Needle[]; pool: Needle[] }> {
  const all = await readNeedles(path);
  const types = chooseTypes(all, options.question, path);
  const mainPath = await source.find(`needlesets/${MAIN_SET}.json`);
  const main = mainPath ? await readNeedles(mainPath) : [];
  const { own, known } = needlesOfSide(all, main, side);
  const needles = own.filter(({ type }) => types.includes(type));
  if (needles.length === 0) {
    throw badSetting(
      'set',
      `${path} has no ${types.join(' or ')} question on the ${side} side. Use \`set: nolima.question=all\`.`,
    );
  }
  const plain = options.distractors && needles.find(({ distractor }) => !distractor);
  if (!plain) return { needles, pool: known };
  throw badSetting(
    'set',
    `${path} has no distractor for ${plain.id}. Use ${SETS.get('distractors')}.json, or leave out nolima.distractors.`,
  );
}

/** NoLiMa (Modarressi et al.) is licensed by Adobe for non-commercial research, so it is fetched and never bundled. */
export function nolima(): Benchmark<NolimaOptions> {
  return defineBenchmark({
    name: 'nolima',
    description: 'NoLiMa: a needle in a book, and a question that needs world knowledge to reach it',
    revision: 2,
    options: optionsSchema,
    role: 'non-literal',
    gridded: true,
    usedWhole: false,
    async load(settings, options) {
      const { side, seed } = settings;
      const { source, needles: path } = await locate(settings, setFor(options));
      const { needles, pool } = await chooseNeedles(source, path, side, options);
      // One book for all needles: tying each to its own would confound the two, and share no work.
      const prose = options.filler
        ? await readProse(options.filler)
        : await readTextFile(await requireFile(source, `haystack/rand_shuffle/rand_book_${options.book}.txt`, NO_BOOK));
      const items = needles.flatMap((needle) => toItems(needle, { ...options, side, seed, prose, pool }));
      return interleave(
        shuffled(
          groupBy(items, ({ cluster }) => cluster),
          seed,
        ).map((group) => shuffled(group, seed, group[0].id)),
      );
    },
    judge: judgeAnswer,
  });
}
