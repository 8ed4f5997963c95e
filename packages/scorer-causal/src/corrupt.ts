import { badSetting, range, type Span, type Tokenizer, type Trial } from '@locos/core';
import { findPhrase } from '@locos/metrics/internal';

export type Corruption = 'remove' | 'scramble';

/** The tokens of a span that spell the answer, and the text that they hold before and after it. */
function answerIn(
  [start, end]: Span,
  { tokens, item }: Trial,
  tokenizer: Tokenizer,
): { at: Span; around: string[] } | undefined {
  const text = tokenizer.decode(tokens.slice(start, end));
  const found = findPhrase(text, item.answers[0].trim());
  if (!found) return undefined;
  const edges = range(start, end + 1).map((position) => tokenizer.decode(tokens.slice(start, position)).length);
  const first = edges.indexOf(edges.findLast((edge) => edge <= found[0]) as number);
  const last = edges.lastIndexOf(edges.find((edge) => edge >= found[1]) as number);
  return {
    at: [start + first, start + last],
    around: [text.slice(edges[first], found[0]), text.slice(found[1], edges[last])],
  };
}

/**
 * The prompt with its needle spoilt and every other token where it was. Undefined if no substitute has as many tokens as
 * the answer: another would shift or cut the rest of the needle.
 */
export async function corrupt(
  trial: Trial,
  tokenizer: Tokenizer,
  corruption: Corruption,
): Promise<number[] | undefined> {
  const encode = async (text: string): Promise<number[]> => (await tokenizer.encode(text, { continues: true })).tokens;
  const tokens = [...trial.tokens];
  if (corruption === 'remove') {
    const [stop] = await encode('.');
    for (const span of trial.spans.evidence) tokens.fill(stop, ...span);
    return tokens;
  }
  const { substitutes = trial.item.rivals ?? [] } = trial.item;
  const places = trial.spans.evidence.flatMap((span) => answerIn(span, trial, tokenizer) ?? []);
  if (substitutes.length === 0 || places.length === 0) {
    throw badSetting(
      'set',
      `Trial ${trial.id} cannot be scrambled: that needs its answer in its needle, and substitutes for it. Use \`set: causal.corruption=remove\`.`,
    );
  }
  for (const name of substitutes) {
    const spelt = await Promise.all(places.map(({ around }) => encode(around[0] + name + around[1])));
    if (!places.every(({ at }, index) => spelt[index].length === at[1] - at[0])) continue;
    for (const [index, { at }] of places.entries()) tokens.splice(at[0], at[1] - at[0], ...spelt[index]);
    return tokens;
  }
  return undefined;
}
