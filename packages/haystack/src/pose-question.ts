import { badSetting, type Item, type Message, type Sampling, type Span, z } from '@locos/core';
import { compose } from './compose';

/** Small enough to leave a context of 4,096 tokens room for most prompts. */
export const ANSWER_TOKENS = { direct: 32, reasoning: 256, thinking: 1024 };

const REASON_FIRST =
  'Work it out in a few short steps. Then write the answer alone, in as few words as you can, between <answer> and </answer>.';
const ANSWER_AT_ONCE = 'Reply with the answer alone, in as few words as you can.';

/** The reply, begun for the model. With no chat template the prompt then ends at the colon, as a base model expects. */
export const BEGUN_ANSWER: Message = { role: 'assistant', content: 'Answer:' };

export interface Asking extends Sampling {
  reasoning: boolean;
  thinking: boolean;
}

/** A config file gives a boolean, and the command line its spelling. */
export const flagOption: z.ZodType<boolean> = z.union([z.boolean(), z.stringbool()], 'expected true or false');

/** The options of every benchmark that asks through `poseQuestion`. */
export function askingOptions(defaults: Pick<Asking, 'reasoning'>): {
  [Name in keyof Asking]-?: z.ZodType<Asking[Name]>;
} {
  return {
    reasoning: flagOption
      .prefault(defaults.reasoning)
      .describe('ask for steps and a tagged answer, or for the answer alone'),
    thinking: flagOption.prefault(false).describe("turn on the chat template's thinking"),
    temperature: z.coerce.number().min(0).default(0).describe('0 is greedy; above it, sampling is seeded'),
    topP: z.coerce.number().gt(0).max(1).optional().describe('sample from this share of the probability'),
    topK: z.coerce.number().int().min(1).optional().describe('sample from this many tokens'),
  };
}

interface Question {
  /** What the model is to do. How it should reply is added. */
  task: string;
  /** The user's turn. */
  text: string;
  examples?: { text: string; steps: string; answer: string }[];
}

/** Without examples to follow, a direct reply is begun for the model, which keeps small ones from making a speech. */
export function poseQuestion(
  { task, text, examples = [] }: Question,
  { reasoning, thinking, temperature, topP, topK }: Asking,
): Pick<Item, 'prompt' | 'decoding' | 'reasons'> {
  if (temperature === 0 && (topP ?? topK) !== undefined) {
    throw badSetting(
      'set',
      'topP and topK do nothing in greedy decoding. Set a temperature above 0, or leave them out.',
    );
  }
  const manner = thinking ? 'thinking' : reasoning ? 'reasoning' : 'direct';
  const messages: Message[] = [
    { role: 'system', content: `${task} ${reasoning ? REASON_FIRST : ANSWER_AT_ONCE}` },
    ...examples.flatMap(({ text, steps, answer }): Message[] => [
      { role: 'user', content: text },
      { role: 'assistant', content: reasoning ? `${steps}\n<answer>${answer}</answer>` : answer },
    ]),
    { role: 'user', content: text },
  ];
  if (manner === 'direct' && examples.length === 0) messages.push(BEGUN_ANSWER);
  return {
    prompt: { messages, thinking },
    reasons: manner !== 'direct',
    decoding: {
      maxTokens: ANSWER_TOKENS[manner],
      stop: manner === 'direct' ? 'line' : 'turn',
      ...(temperature > 0 && { sampling: { temperature, topP, topK } }),
    },
  };
}

/** How a user's own context and question are put to a model. */
export function askAbout(
  context: string,
  question: string,
): { messages: Message[]; at: Record<'context' | 'question', Span> } {
  const { text: content, at } = compose<'context' | 'question'>(
    { context },
    '\n\nAnswer from the text above, as briefly as you can.\nQuestion: ',
    { question },
  );
  return {
    messages: [{ role: 'user', content }, BEGUN_ANSWER],
    at,
  };
}
