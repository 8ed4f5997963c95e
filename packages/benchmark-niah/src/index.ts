import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  type Benchmark,
  defineBenchmark,
  type Item,
  parseJsonLines,
  readTextFile,
  shiftSpan,
  UserError,
  validate,
  z,
} from '@locos/core';
import { compose, takeSide } from '@locos/haystack';
import { findPhrase, judgeAnswer } from '@locos/metrics';
import { readFiller } from './filler';

const LAYOUT = 'Give --data the folder haystack_for_detect of github.com/nightdessert/Retrieval_Head.';

const phrase = z.string().trim().min(1);
const rowSchema = z.object({ needle: phrase, question: phrase, real_needle: phrase });

function findNeedleFile(data: string | undefined): string {
  if (!data) throw new UserError(`The niah benchmark is not on the hub. ${LAYOUT}`);
  const candidates = /\.jsonl$/i.test(data)
    ? [data]
    : ['.', 'haystack_for_detect'].map((folder) => join(data, folder, 'needles.jsonl'));
  const path = candidates.find((candidate) => existsSync(candidate));
  if (!path) throw new UserError(`${candidates[0]} does not exist. ${LAYOUT}`);
  return path;
}

function toItem({ needle, question, real_needle }: z.infer<typeof rowSchema>, index: number, filler: string): Item {
  const { text, at } = compose<'needle' | 'question'>(
    { needle },
    '\n\nAnswer from the book above.\nQuestion: ',
    { question },
    '\nAnswer:',
  );
  const copied = findPhrase(needle, real_needle);
  return {
    id: `niah_${index}`,
    cluster: needle,
    prompt: { messages: [{ role: 'user', content: text }] },
    spans: { evidence: [at.needle], answer: copied && [shiftSpan(copied, at.needle[0])], question: [at.question] },
    context: at.needle,
    answers: [real_needle],
    decoding: { maxTokens: 50, stop: 'line' },
    filler: { text: filler, around: at.needle },
  };
}

export function niah(): Benchmark {
  return defineBenchmark({
    name: 'niah',
    description: 'Needle in a haystack (Wu et al.): the answer is copied from the needle word for word',
    gridded: true,
    usedWhole: false,
    async load({ data, side }) {
      const path = findNeedleFile(data);
      const rows = parseJsonLines(await readTextFile(path), path).map(({ value, where }) =>
        validate(rowSchema, value, where),
      );
      if (rows.length === 0) throw new UserError(`${path} holds no needles. ${LAYOUT}`);
      const items = rows.map(async (row, index) =>
        toItem(row, index, await readFiller(join(dirname(path), `part${index + 1}`))),
      );
      return takeSide(await Promise.all(items), side);
    },
    judge: judgeAnswer,
  });
}
