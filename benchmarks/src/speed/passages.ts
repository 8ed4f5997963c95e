import { readTextFile } from '@locos/core/internal';
import { type Benchmark, defineBenchmark, type Item, range, z } from 'locos';

const optionsSchema = z.strictObject({
  characters: z.number(),
  output: z.number(),
  sampled: z.boolean().optional(),
  asks: z.boolean().optional(),
});

/** A needle in the middle, and the last 100 characters as the question. */
const asking = ({ length }: string): Item['spans'] => ({
  evidence: [[length >> 1, (length >> 1) + 40]],
  question: [[length - 100, length]],
});

/** Unrelated prompts, which share nothing: passages of a book, to be continued. */
export function passages(): Benchmark<z.infer<typeof optionsSchema>> {
  return defineBenchmark({
    name: 'passages',
    description: 'Passages of a text file',
    options: optionsSchema,
    gridded: false,
    usedWhole: true,
    async load({ data = '', count = 16 }, { characters, output, sampled, asks }) {
      const book = (await readTextFile(data)).replace(/\s+/g, ' ');
      return range(0, count).map((index): Item => {
        const start = book.indexOf(' ', index * (characters + 1000)) + 1;
        const text = book.slice(start, start + characters).replace(/ \S*$/, '');
        return {
          id: String(index),
          cluster: String(index),
          prompt: { text },
          spans: asks ? asking(text) : { evidence: output > 1 ? [] : [[20, 60]] },
          answers: ['and'],
          decoding: { maxTokens: output, stop: 'turn', ...(sampled && { sampling: { temperature: 1, topP: 0.95 } }) },
        };
      });
    },
    judge: () => ({ passed: true, metrics: { accuracy: 0 } }),
  });
}
