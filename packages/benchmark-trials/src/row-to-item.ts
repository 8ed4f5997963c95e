import { hashOf, type Item, type Span, UserError, unique, validate, z } from '@locos/core';
import { compose } from '@locos/haystack';
import type { Row } from './read-rows';

const MAX_NEEDLE = 10_000;

const text = z.union([z.string().regex(/\S/), z.number().transform(String)], 'expected text');
const trimmed = text.transform((value) => value.replace(/\r\n?/g, '\n').trim());
const oneOrMore = <T>(one: z.ZodType<T>, error: string): z.ZodType<T[]> =>
  z.union([z.array(one).min(1), one.transform((value) => [value])], error);

const position = z.int().nonnegative();
const ranges = oneOrMore(z.tuple([position, position]), 'expected a token range such as [10, 18]');
const common = { id: trimmed.optional(), cluster: trimmed.optional(), rivals: z.array(trimmed).optional() };
const textRow = z.object({
  ...common,
  context: trimmed,
  needle: trimmed,
  question: trimmed,
  answer: oneOrMore(trimmed, 'expected text'),
});
const tokenRow = z.object({
  ...common,
  tokens: z.array(position).min(1),
  needle: ranges,
  answer_span: ranges.optional(),
  answer: oneOrMore(text, 'expected text'),
});

type Body = Pick<Item, 'prompt' | 'spans' | 'context' | 'cluster'>;

/** Any white space matches any other, since a context is often wrapped where its needle is not. */
function findNeedle(context: string, needle: string, where: string): Span {
  if (needle.length > MAX_NEEDLE) {
    throw new UserError(
      `${where}: the needle is over ${MAX_NEEDLE} characters. Mark only the text that holds the answer.`,
    );
  }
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
  const { text: content, at } = compose<'context' | 'question'>(
    { context },
    '\n\nAnswer from the text above, as briefly as you can.\nQuestion: ',
    { question },
  );
  return {
    cluster: hashOf(needle),
    prompt: {
      messages: [
        { role: 'user', content },
        { role: 'assistant', content: 'Answer:' },
      ],
    },
    spans: { evidence: [findNeedle(context, needle, where)], question: [at.question] },
    context: at.context,
  };
}

function tokenBody({ tokens, needle, answer_span }: z.infer<typeof tokenRow>, where: string): Body {
  for (const spans of [needle, answer_span ?? []]) {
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
    cluster: hashOf(needle.map((span) => tokens.slice(...span))),
    prompt: { tokens },
    spans: { evidence: needle, answer: answer_span },
  };
}

export function rowToItem({ fields, where }: Row, index: number): Item {
  const required = 'tokens' in fields ? ['needle', 'answer'] : ['context', 'needle', 'question', 'answer'];
  const missing = required.find((name) => !(name in fields));
  if (missing) throw new UserError(`${where} has no "${missing}". Give every such row ${required.join(', ')}.`);
  const row = 'tokens' in fields ? validate(tokenRow, fields, where) : validate(textRow, fields, where);
  const body = 'tokens' in row ? tokenBody(row, where) : textBody(row, where);
  return {
    ...body,
    id: row.id ?? `row-${index + 1}`,
    cluster: row.cluster ?? body.cluster,
    answers: row.answer,
    rivals: row.rivals,
    decoding: { maxTokens: 50, stop: 'line' },
  };
}
