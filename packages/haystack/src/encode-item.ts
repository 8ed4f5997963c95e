import {
  type Encoding,
  type FramedPrompt,
  type Item,
  type Span,
  type Spans,
  shiftSpan,
  type Tokenizer,
  type Trial,
} from '@locos/core';

/** A trial whose tokens are put together only when it is run, so that a large grid takes little memory. */
export interface PlannedTrial extends Pick<Trial, 'id' | 'item' | 'gold'> {
  /** Of the whole prompt, in tokens. */
  length: number;
  /** The share of the context that comes before the needle, from 0 to 100. Without a needle, 0. */
  depth: number;
  /** The cell of the grid that was asked for. */
  cell?: { length: number; depth: number };
  /** On a grid, where the trial leaves its prefix. An item's trials that leave it together differ only in length. */
  needleAt?: number;
  /** What the trial opens with, at least in part. Trials that share an opening share this array. */
  prefix: readonly number[];
  build(): Trial;
}

/** The tokens that hold any character of a span. */
export function tokenSpan({ offsets }: Encoding, [start, end]: Span): Span {
  return [offsets.findIndex(([, to]) => to > start), offsets.findLastIndex(([from]) => from < end) + 1];
}

export function mapSpans(spans: Spans, map: (span: Span) => Span): Spans {
  return { evidence: spans.evidence.map(map), answer: spans.answer?.map(map), question: spans.question?.map(map) };
}

export function framePrompt(prompt: Exclude<Item['prompt'], { tokens: unknown }>, tokenizer: Tokenizer): FramedPrompt {
  return 'text' in prompt
    ? tokenizer.frame(prompt.text)
    : tokenizer.frame(prompt.messages, { thinking: prompt.thinking });
}

/** After text, an answer needs a space before it unless the prompt ends with one. After tokens it is used as written. */
export async function encodeGold(item: Item, tokenizer: Tokenizer, promptText = ''): Promise<Trial['gold']> {
  const text = /\S$/.test(promptText) ? ` ${item.answers[0]}` : item.answers[0];
  return { text, tokens: (await tokenizer.encode(text, { continues: true })).tokens };
}

function depthOf([start, end]: Span, [first, last]: Span): number {
  return (100 * (start - first)) / (last - first - (end - start) || 1);
}

interface Encoded {
  tokens: number[];
  text?: string;
  /** From a span of the item to one of `tokens`. */
  locate(span: Span): Span;
}

async function encodePrompt({ prompt }: Item, tokenizer: Tokenizer): Promise<Encoded> {
  if ('tokens' in prompt) return { tokens: prompt.tokens, locate: (span) => span };
  const { lead, text, offset } = framePrompt(prompt, tokenizer);
  const encoding = await tokenizer.encode(text);
  const locate = (span: Span): Span => shiftSpan(tokenSpan(encoding, shiftSpan(span, offset)), lead.length);
  return { tokens: lead.concat(encoding.tokens), text, locate };
}

/** An item as it stands, with no filler. */
export async function encodeItem(item: Item, tokenizer: Tokenizer): Promise<PlannedTrial> {
  const { tokens, text, locate } = await encodePrompt(item, tokenizer);
  const context: Span = item.context ? locate(item.context) : [0, tokens.length];
  const gold = await encodeGold(item, tokenizer, text);
  const trial = { id: item.id, item, tokens, spans: mapSpans(item.spans, locate), gold };
  const [needle] = trial.spans.evidence;
  const depth = needle ? depthOf(needle, context) : 0;
  return {
    id: item.id,
    item,
    length: tokens.length,
    depth,
    prefix: tokens.slice(0, context[0]),
    gold,
    build: () => trial,
  };
}
