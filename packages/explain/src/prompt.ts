import {
  badSetting,
  type Encoding,
  type ModelOutline,
  type Span,
  type Spans,
  shiftSpan,
  type UserError,
  userError,
} from '@locos/core';
import { askAbout } from '@locos/haystack/internal';

/** No tokenizer averages this many characters a token on real text, so a longer text is refused unread. */
const MOST_CHARACTERS_A_TOKEN = 32;

export interface Prompt {
  tokens: number[];
  /** With no needle marked, the evidence is the whole context. */
  spans: Spans;
  /** The context, cut at its tokens. Several positions make one piece where they share a character. */
  pieces: { text: string; positions: Span }[];
}

function cut(text: string, { offsets }: Encoding, [start, end]: Span, lead: number): Prompt['pieces'] {
  const pieces: Prompt['pieces'] = [];
  let reached = start;
  offsets.forEach(([from, to], index) => {
    if (to <= start || from >= end) return;
    const [position, stop] = [lead + index, Math.min(to, end)];
    const last = pieces.at(-1);
    if (last && from < reached) {
      last.text += text.slice(reached, stop);
      last.positions = [last.positions[0], position + 1];
    } else {
      pieces.push({ text: text.slice(reached, stop), positions: [position, position + 1] });
    }
    reached = Math.max(reached, stop);
  });
  return pieces;
}

/** Asks in the words of the `trials` benchmark, so that the two can be compared. */
export async function buildPrompt(
  { name, shape, tokenizer }: ModelOutline,
  asked: { context: string; question: string; maxNewTokens: number },
): Promise<Prompt> {
  const [context, question] = [asked.context.trim(), asked.question.trim()];
  if (context === '') throw badSetting('context', 'The context is empty. Give the text that the question is about.');
  if (question === '') throw badSetting('question', 'The question is empty. Ask something about the context.');
  const tooLong = (size: string): UserError =>
    userError(
      'too-large',
      `The prompt has ${size} and its answer up to ${asked.maxNewTokens} tokens, but ${name} has a context of ${shape.context} tokens. Shorten the text.`,
      'context',
    );
  const { messages, at } = askAbout(context, question);
  const [{ content }] = messages;
  if (content.length > MOST_CHARACTERS_A_TOKEN * shape.context) throw tooLong(`${content.length} characters`);

  const { lead, text, offset } = tokenizer.frame(messages);
  const encoding = await tokenizer.encode(text);
  const tokens = lead.concat(encoding.tokens);
  if (tokens.length + asked.maxNewTokens - 1 > shape.context) throw tooLong(`${tokens.length} tokens`);
  const piecesOf = (span: Span): Prompt['pieces'] => cut(text, encoding, shiftSpan(span, offset), lead.length);
  const extent = (pieces: Prompt['pieces']): Span[] => [
    [pieces[0].positions[0], pieces[pieces.length - 1].positions[1]],
  ];
  const pieces = piecesOf(at.context);
  return { tokens, pieces, spans: { evidence: extent(pieces), question: extent(piecesOf(at.question)) } };
}
