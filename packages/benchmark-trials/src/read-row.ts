import { type Item, type Span, UserError, z } from '@locos/core';
import { unique } from '@locos/core/internal';
import { askAbout } from '@locos/haystack/internal';
import {
  cellList,
  cellText,
  exactText,
  jsonCell,
  type Likeness,
  oneOrMore,
  parseRow,
  type Row,
  short,
  textLikeness,
  tokenLikeness,
} from '@locos/records';
import { findTwo } from './find-text';
import { absentRival, checkRivals } from './rivals';

/** A writer may have made text of it, or 3.0 of 3. */
const position = z.preprocess(
  (value) => (typeof value === 'string' && /^\d+(\.0+)?$/.test(value) ? Number(value) : value),
  z.int().nonnegative(),
);
const tokenRange = z.tuple([position, position]);
const ranges = jsonCell(
  z.union([z.array(tokenRange), tokenRange.transform((one) => [one])], 'expected a token range such as [10, 18]'),
);
const common = {
  aliases: cellList.default([]),
  id: short(cellText).optional(),
  cluster: short(cellText).optional(),
  group: short(cellText).optional(),
  rivals: cellList.optional(),
  substitutes: cellList.optional(),
};
const textRow = z.object({
  context: cellText,
  needle: short(cellText),
  question: cellText,
  answer: oneOrMore(short(cellText), 'expected text'),
  ...common,
});
const tokenRow = z.object({
  tokens: jsonCell(z.array(position, 'expected a list of token ids such as [1, 2, 3]').min(1)),
  needle: ranges,
  answer: oneOrMore(short(exactText), 'expected text'),
  answer_span: ranges.optional(),
  question_span: ranges.optional(),
  ...common,
});

const TEXT_FIELDS = Object.keys(textRow.shape);
/** "locos trials" also prints what the tokens and the needle imply. */
const TOKEN_FIELDS = [...Object.keys(tokenRow.shape), 'length', 'depth'];

export function knownFields({ fields }: Row): string[] {
  return 'tokens' in fields ? TOKEN_FIELDS : TEXT_FIELDS;
}

/** All that one row says. Its cluster depends on the others too. */
export interface ReadRow {
  item: Omit<Item, 'cluster'>;
  /** The row's `cluster`. */
  given?: string;
  likeness: Likeness;
  absentRival?: string;
}

type Body = Pick<Item, 'prompt' | 'spans' | 'context'> & Pick<ReadRow, 'likeness' | 'absentRival'>;

function findNeedle(context: string, needle: string, where: string): Span {
  const [found, again] = findTwo(needle, context);
  if (!found) throw new UserError(`${where}: the needle is not in the context. Copy it from there exactly.`);
  if (!again) return found;
  throw new UserError(
    `${where}: the needle is ambiguous, as it occurs twice in the context. Lengthen it until it is unique.`,
  );
}

function textBody({ context, needle, question, rivals }: z.infer<typeof textRow>, where: string): Body {
  const { messages, at } = askAbout(context, question);
  const evidence = findNeedle(context, needle, where);
  return {
    prompt: { messages },
    spans: { evidence: [evidence], question: [at.question] },
    context: at.context,
    likeness: textLikeness(context, question, evidence),
    absentRival: rivals && absentRival(rivals, `${context}\n${question}`),
  };
}

function tokenBody({ tokens, needle, answer_span, question_span }: z.infer<typeof tokenRow>, where: string): Body {
  for (const spans of [needle, answer_span ?? [], question_span ?? []]) {
    const bad = spans.find(
      ([start, end], index) => start < (spans[index - 1]?.[1] ?? 0) || start >= end || end > tokens.length,
    );
    if (bad) {
      throw new UserError(
        `${where}: [${bad}] is not a range of its ${tokens.length} tokens. Write [start, end), in order.`,
      );
    }
  }
  return {
    likeness: tokenLikeness(tokens, needle),
    prompt: { tokens },
    spans: { evidence: needle, answer: answer_span, question: question_span },
  };
}

export function readRow(written: Row, index: number): ReadRow {
  const { fields, where } = written;
  const row = 'tokens' in fields ? parseRow(tokenRow, written) : parseRow(textRow, written);
  const { likeness, absentRival, ...body } = 'tokens' in row ? tokenBody(row, where) : textBody(row, where);
  const answers = unique([...row.answer, ...row.aliases]);
  const item: ReadRow['item'] = {
    ...body,
    id: row.id ?? `row-${index + 1}`,
    answers,
    rivals: row.rivals && checkRivals(row.rivals, answers, where),
    substitutes: row.substitutes,
    group: row.group,
    decoding: { maxTokens: 50, stop: 'line' },
  };
  return { item, given: row.cluster, likeness, absentRival };
}
