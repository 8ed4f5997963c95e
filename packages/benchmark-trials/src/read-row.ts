import { hashOf, type Item, type Span, UserError, unique, z } from '@locos/core';
import { askAbout } from '@locos/haystack';
import { cellList, cellText, jsonCell, needleText, oneOrMore, parseRow, type Row } from '@locos/records';

const asWritten = z.union([z.string().regex(/\S/), z.number().transform(String)], 'expected text');
const position = z.int().nonnegative();
const tokenRange = z.tuple([position, position]);
const ranges = jsonCell(
  z.union([z.array(tokenRange), tokenRange.transform((one) => [one])], 'expected a token range such as [10, 18]'),
);
const common = {
  id: cellText.optional(),
  cluster: cellText.optional(),
  group: cellText.optional(),
  rivals: cellList.optional(),
  substitutes: cellList.optional(),
};
const textRow = z.object({
  ...common,
  context: cellText,
  needle: needleText,
  question: cellText,
  answer: oneOrMore(cellText, 'expected text'),
});
const tokenRow = z.object({
  ...common,
  tokens: jsonCell(z.array(position, 'expected a list of token ids such as [1, 2, 3]').min(1)),
  needle: ranges,
  answer_span: ranges.optional(),
  question_span: ranges.optional(),
  answer: oneOrMore(asWritten, 'expected text'),
});

type Body = Pick<Item, 'prompt' | 'spans' | 'context' | 'cluster'>;

/** Any white space matches any other, since a context is often wrapped where its needle is not. */
function findNeedle(context: string, needle: string, where: string): Span {
  const forms = unique([needle, needle.normalize('NFC'), needle.normalize('NFD')]);
  const pattern = new RegExp(
    forms.map((form) => form.replace(/[^\s\w]/g, '\\$&').replace(/\s+/g, '\\s+')).join('|'),
    'g',
  );
  const found = pattern.exec(context);
  if (!found) throw new UserError(`${where}: the needle is not in the context. Copy it from there exactly.`);
  pattern.lastIndex = found.index + 1;
  if (!pattern.test(context)) return [found.index, found.index + found[0].length];
  throw new UserError(
    `${where}: the needle is ambiguous, as it occurs twice in the context. Lengthen it until it is unique.`,
  );
}

function textBody({ context, needle, question }: z.infer<typeof textRow>, where: string): Body {
  const { messages, at } = askAbout(context, question);
  return {
    cluster: hashOf(needle),
    prompt: { messages },
    spans: { evidence: [findNeedle(context, needle, where)], question: [at.question] },
    context: at.context,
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
    cluster: hashOf(needle.length > 0 ? needle.map((span) => tokens.slice(...span)) : tokens),
    prompt: { tokens },
    spans: { evidence: needle, answer: answer_span, question: question_span },
  };
}

export function rowToItem(given: Row, index: number): Item {
  const { fields, where } = given;
  const row = 'tokens' in fields ? parseRow(tokenRow, given) : parseRow(textRow, given);
  const body = 'tokens' in row ? tokenBody(row, where) : textBody(row, where);
  return {
    ...body,
    id: row.id ?? `row-${index + 1}`,
    cluster: row.cluster ?? body.cluster,
    answers: row.answer,
    rivals: row.rivals,
    substitutes: row.substitutes,
    group: row.group,
    decoding: { maxTokens: 50, stop: 'line' },
  };
}
