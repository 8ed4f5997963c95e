import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  type Benchmark,
  defineBenchmark,
  type Item,
  type LoadSettings,
  range,
  shiftSpan,
  UserError,
  userError,
  z,
} from '@locos/core';
import { readTextFile } from '@locos/core/internal';
import { compose, takeSide } from '@locos/haystack';
import { BEGUN_ANSWER } from '@locos/haystack/internal';
import { fetchDatasetFile } from '@locos/hub';
import { judgeAnswer } from '@locos/metrics';
import { findPhrase } from '@locos/metrics/internal';
import { readProse } from '@locos/records';
import { BUILT_IN_NEEDLES } from './built-in-needles';
import { findNeedleFile, type Needle, readNeedles } from './needles';

const optionsSchema = z.strictObject({
  filler: z
    .string()
    .min(1)
    .optional()
    .describe("a text file, or a folder of them (default: the data's own, or a NoLiMa book)"),
});
export type NiahOptions = z.infer<typeof optionsSchema>;

async function fetchBook(settings: LoadSettings): Promise<string> {
  try {
    return await readTextFile(
      await fetchDatasetFile('amodaresi/NoLiMa', 'haystack/rand_shuffle/rand_book_1.txt', settings),
    );
  } catch (error) {
    if (!UserError.isInstance(error)) throw error;
    throw userError(
      'unavailable',
      `niah needs filler. Name a text with \`set: niah.filler=FILE\`, as its own could not be fetched: ${error.message}`,
      'set',
    );
  }
}

/** One for all needles, or, in the layout of Wu et al., one for each in the folders beside the needle file. */
async function readFillers(
  settings: LoadSettings,
  { filler }: NiahOptions,
  needleFile: string | undefined,
  count: number,
): Promise<string[]> {
  if (filler) return [await readProse(filler)];
  const parts = needleFile ? range(0, count).map((index) => join(dirname(needleFile), `part${index + 1}`)) : [];
  if (parts.length === 0 || !existsSync(parts[0])) return [await fetchBook(settings)];
  return Array.fromAsync(parts, (part) => readProse(part));
}

function toItem({ id, cluster, needle, question, answer, substitutes }: Needle, filler: string): Item {
  const { text, at } = compose<'needle' | 'question'>({ needle }, '\n\nAnswer from the book above.\nQuestion: ', {
    question,
  });
  const copied = findPhrase(needle, answer[0]);
  return {
    id: `niah_${id}`,
    cluster: cluster ?? needle,
    prompt: { messages: [{ role: 'user', content: text }, BEGUN_ANSWER] },
    spans: { evidence: [at.needle], answer: copied && [shiftSpan(copied, at.needle[0])], question: [at.question] },
    context: at.needle,
    answers: answer,
    substitutes,
    decoding: { maxTokens: 50, stop: 'line' },
    filler: { text: filler, around: at.needle },
  };
}

export function niah(): Benchmark<NiahOptions> {
  return defineBenchmark({
    name: 'niah',
    description: 'Needle in a haystack: the answer is copied from the needle word for word',
    revision: 2,
    options: optionsSchema,
    role: 'literal',
    gridded: true,
    usedWhole: false,
    async load(settings, options) {
      const file = settings.data && (await findNeedleFile(settings.data));
      const needles = file ? await readNeedles(file, settings.onNote) : BUILT_IN_NEEDLES;
      const fillers = await readFillers(settings, options, file, needles.length);
      const items = needles.map((needle, index) => toItem(needle, fillers[index % fillers.length]));
      return takeSide(items, settings.side);
    },
    judge: judgeAnswer,
  });
}
