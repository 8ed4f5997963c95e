import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  type Benchmark,
  defineBenchmark,
  groupBy,
  type Item,
  type LoadSettings,
  readTextFile,
  type Side,
  shuffled,
  UserError,
  z,
} from '@locos/core';
import { compose, interleave } from '@locos/haystack';
import { type FileSource, openFolder, openRepository, requireFile } from '@locos/hub';
import { judgeAnswer } from '@locos/metrics';
import { type Needle, readNeedles } from './needle-set';

const LAYOUT = 'Give --data a copy of the data set amodaresi/NoLiMa: the folder that holds needlesets and haystack.';

const optionsSchema = z.strictObject({
  set: z.string().default('needle_set').describe('the file in needlesets, without .json'),
  question: z.string().default('onehop').describe('onehop, twohop, twohop2 or direct'),
  names: z.coerce.number().int().min(1).default(1).describe('how many names each needle is tried with'),
  book: z.coerce.number().int().min(1).default(1).describe('which book is the filler'),
});
export type NolimaOptions = z.infer<typeof optionsSchema>;

async function locate(
  { data, onDownload }: LoadSettings,
  set: string,
): Promise<{ source: FileSource; needles: string }> {
  if (data && !existsSync(data)) throw new UserError(`${data} does not exist. ${LAYOUT}`);
  if (data && statSync(data).isFile()) return { source: openFolder(join(data, '..', '..')), needles: data };
  const anchor = `needlesets/${set}.json`;
  const source = data
    ? openFolder(data)
    : await openRepository({ id: 'amodaresi/NoLiMa', type: 'dataset', anchor, onDownload });
  return { source, needles: await requireFile(source, anchor, LAYOUT) };
}

/** Each side has its own half of the names, so that a head which responds to one name cannot pass for retrieval. */
function namesFor({ names, id }: Needle, side: Side, count: number, seed: number): string[] {
  const half = Math.ceil(names.length / 2);
  const own = { detection: names.slice(0, half), evaluation: names.slice(half), all: names }[side];
  if (count <= own.length) return shuffled(own, seed, id).slice(0, count);
  throw new UserError(`Each side of NoLiMa has ${own.length} names. Use --set nolima.names=${own.length} or fewer.`);
}

function toItem(needle: Needle, name: string, filler: string): Item {
  const [opening, middle, ...closing] = needle.template.split(/\{haystack\}|\{question\}/);
  const named = (text: string): string => text.split('{CHAR}').join(name);
  const { text, at } = compose<'needle' | 'question'>(
    opening,
    { needle: named(needle.text) },
    middle,
    { question: named(needle.question) },
    ...closing,
  );
  return {
    id: `nolima_${needle.id}_${name}`,
    cluster: needle.cluster,
    prompt: { messages: [{ role: 'user', content: text }] },
    spans: { evidence: [at.needle], question: [at.question] },
    context: at.needle,
    answers: [name],
    decoding: { maxTokens: 50, stop: 'line' },
    filler: { text: filler, around: at.needle },
  };
}

/** NoLiMa (Modarressi et al.) is licensed by Adobe for non-commercial research, so it is fetched and never bundled. */
export function nolima(): Benchmark<NolimaOptions> {
  return defineBenchmark({
    name: 'nolima',
    description: 'NoLiMa: a needle in a book, and a question that needs world knowledge to reach it',
    options: optionsSchema,
    gridded: true,
    usedWhole: false,
    async load(settings, { set, question, names, book }) {
      const { side, seed } = settings;
      const { source, needles: path } = await locate(settings, set);
      const needles = await readNeedles(path, question, side);
      // One book for all needles: tying each to its own would confound the two, and share no work.
      const filler = await readTextFile(
        await requireFile(source, `haystack/rand_shuffle/rand_book_${book}.txt`, LAYOUT),
      );
      const items = needles.flatMap((needle) =>
        namesFor(needle, side, names, seed).map((name) => toItem(needle, name, filler)),
      );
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
