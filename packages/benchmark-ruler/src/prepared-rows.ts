// RULER as kvpress prepares it: finished prompts, cut into a context and a question.
import { badSetting, hashOf, type Item, type LoadSettings, type Span, z } from '@locos/core';
import { unique, uniqueBy } from '@locos/core/internal';
import { takeSide } from '@locos/haystack';
import { balanceGroups } from '@locos/haystack/internal';
import { cellText, exactText, findDataFiles, jsonCell, oneOrMore, parseRow, readRows, short } from '@locos/records';
import { answersOf } from './gold';

const rowSchema = z.object({
  context: exactText,
  question: exactText,
  answer_prefix: cellText.optional(),
  answer: jsonCell(oneOrMore(short(cellText), 'expected a text or a list of texts')),
  task: cellText,
  max_new_tokens: z.coerce.number().int().min(1).default(128),
});

/** The sentences or lines that hold the answers, in the tasks that have needles. */
function needlesIn(context: string, answers: string[]): Span[] {
  const sentences = new Intl.Segmenter('en', { granularity: 'sentence' }).segment(context);
  const holding = answers.flatMap((answer) => sentences.containing(context.indexOf(answer)) ?? []);
  return uniqueBy(holding, ({ index }) => index)
    .map(({ index, segment }): Span => [index, index + segment.trimEnd().length])
    .sort(([a], [b]) => a - b);
}

function toItem(row: z.infer<typeof rowSchema>, index: number): Item {
  const { context, question, answer_prefix: begun, answer, max_new_tokens: maxTokens } = row;
  const task = row.task.toLowerCase();
  // A table's cell loses the white space at its ends.
  const before = /\s$/.test(context) || /^\s/.test(question) ? context : `${context}\n`;
  const content = (before + question).trimEnd();
  return {
    id: `${task}_${index}`,
    cluster: `${task}_${hashOf(question.trim(), answer).slice(0, 12)}`,
    group: task,
    prompt: {
      messages: [{ role: 'user', content }, ...(begun ? [{ role: 'assistant' as const, content: begun }] : [])],
    },
    spans: {
      evidence: /^(niah|vt)/.test(task) ? needlesIn(context, answer) : [],
      question: [[before.length, content.length]],
    },
    context: [0, context.length],
    answers: answersOf(task, answer),
    decoding: { maxTokens, stop: 'turn' },
  };
}

export async function readPreparedRows(data: string, { side, seed }: LoadSettings, tasks?: string[]): Promise<Item[]> {
  const rows = await readRows(await findDataFiles(data), {
    name: 'prepared RULER rows',
    columns: ['context', 'question', 'answer', 'task'],
  });
  const items = rows.map((row, index) => toItem(parseRow(rowSchema, row), index));
  const present = unique(items.map(({ group }) => String(group)));
  const absent = tasks?.find((task) => !present.includes(task));
  if (absent) throw badSetting('set', `${data} has no task "${absent}". It has ${present.join(', ')}.`);
  const chosen = (tasks ?? present).flatMap((task) => {
    const ofTask = items.filter(({ group }) => group === task);
    return takeSide(ofTask, side);
  });
  const scorable = chosen.filter(({ spans }) => spans.evidence.length > 0);
  return balanceGroups(side === 'detection' && !tasks && scorable.length > 0 ? scorable : chosen, seed);
}
