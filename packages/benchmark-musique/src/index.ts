import { type Benchmark, defineBenchmark, type Item, type Span, shuffled, z } from '@locos/core';
import { unique } from '@locos/core/internal';
import { compose, takeSide } from '@locos/haystack';
import { askingOptions, balanceGroups, poseQuestion } from '@locos/haystack/internal';
import { paperAccuracy } from '@locos/metrics';
import { commitsTo, readReply, rightOrNot } from '@locos/metrics/internal';
import { type MusiqueRow, readMusique } from './rows';

const TASK =
  'You are given numbered passages and a question. The answer follows from joining facts in several of them, and the rest are beside the point. Use nothing but the passages.';

const optionsSchema = z.strictObject({
  ...askingOptions({ reasoning: true }),
  paragraphs: z.coerce.number().int().min(1).optional().describe('keep this many, the supporting ones always'),
});
export type MusiqueOptions = z.infer<typeof optionsSchema>;

/** In the data's order. */
function keepParagraphs(
  { id, paragraphs }: MusiqueRow,
  count: number | undefined,
  seed: number,
): MusiqueRow['paragraphs'] {
  if (count === undefined) return paragraphs;
  const distractors = paragraphs.filter(({ is_supporting }) => !is_supporting);
  const dropped = new Set(shuffled(distractors, seed, id).slice(0, Math.max(0, paragraphs.length - count)));
  return paragraphs.filter((paragraph) => !dropped.has(paragraph));
}

function toItem(row: MusiqueRow, options: MusiqueOptions, seed: number): Item {
  let passages = '';
  const evidence: Span[] = [];
  for (const [index, { title, paragraph_text, is_supporting }] of keepParagraphs(
    row,
    options.paragraphs,
    seed,
  ).entries()) {
    const { text, at } = compose<'passage'>(passages, `${index > 0 ? '\n\n' : ''}Passage ${index + 1}: `, {
      passage: `${title}\n${paragraph_text}`,
    });
    if (is_supporting) evidence.push(at.passage);
    passages = text;
  }
  const { text, at } = compose<'passages' | 'question'>({ passages }, '\n\nQuestion: ', { question: row.question });
  return {
    id: row.id,
    // An id lists the single-hop questions that were chained. Those that end in the same one have the same answer.
    cluster: row.id.split('_').at(-1) as string,
    group: `${Number.parseInt(row.id, 10)}-hop`,
    ...poseQuestion({ task: TASK, text }, options),
    spans: { evidence, question: [at.question] },
    context: at.passages,
    answers: unique([row.answer, ...row.answer_aliases]),
  };
}

/** MuSiQue is by Trivedi et al., under CC BY 4.0. */
export function musique(): Benchmark<MusiqueOptions> {
  return defineBenchmark({
    name: 'musique',
    description: 'MuSiQue: questions that chain two to four facts from twenty paragraphs',
    revision: 2,
    options: optionsSchema,
    role: 'downstream',
    gridded: false,
    usedWhole: true,
    async load(settings, options) {
      const items = (await readMusique(settings)).map((row) => toItem(row, options, settings.seed));
      return balanceGroups(takeSide(items, settings.side), settings.seed);
    },
    judge(item, output) {
      const reply = readReply(item, output);
      const passed = commitsTo(item.answers, reply);
      return rightOrNot(passed, { paperAccuracy: paperAccuracy(item.answers, output), ...reply.metrics });
    },
  });
}
