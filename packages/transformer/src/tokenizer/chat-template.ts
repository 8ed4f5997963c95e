import { randomUUID } from 'node:crypto';
import { Template } from '@huggingface/jinja';
import { type FramedPrompt, type Message, UserError } from '@locos/core';

/** A template that writes today's date would give another prompt each day. This is Llama 3's own fallback. */
const FIXED_DATE: Record<string, string> = {
  d: '26',
  b: 'Jul',
  B: 'July',
  m: '07',
  Y: '2024',
  H: '00',
  M: '00',
  S: '00',
};

function formatFixedDate(format: string): string {
  return format.replace(/%(\w)/g, (directive, letter) => FIXED_DATE[letter] ?? directive);
}

export interface ChatSettings {
  /** Without one, messages become paragraphs of plain text. */
  template: string | undefined;
  specialTokens: Record<string, string>;
  /** Spells the control tokens in the template's own text. */
  disguise(text: string): string;
  model: string;
}

export type Chat = (messages: readonly Message[], thinking: boolean) => Omit<FramedPrompt, 'lead'>;

/** The template sees a placeholder for each message, so it can neither act on a user's text nor be mistaken for it. */
export function createChat({ template, specialTokens, disguise, model }: ChatSettings): Chat {
  const secret = randomUUID();
  let parsed: Template | undefined;
  const failure = (problem: string): UserError =>
    new UserError(
      `The chat template of ${model} ${problem}. Repair it, or give prompts as tokens (--benchmark trials).`,
    );

  function render(messages: Message[], thinking: boolean): string {
    if (template === undefined) return messages.map(({ content }) => `${content}\n\n`).join('');
    try {
      parsed ??= new Template(template.replaceAll('strftime_now', 'fixed_date'));
      const variables = { add_generation_prompt: true, enable_thinking: thinking, fixed_date: formatFixedDate };
      return parsed.render({ ...specialTokens, ...variables, messages });
    } catch (error) {
      throw failure(`failed (${(error as Error).message})`);
    }
  }

  return (messages, thinking) => {
    const begun = messages.at(-1)?.role === 'assistant' ? messages[messages.length - 1].content : undefined;
    const turns = begun === undefined ? messages : messages.slice(0, -1);
    // White space stays outside the placeholder, where a template's `trim` can reach it.
    const standIns = turns.map(({ role, content }, index) => ({
      role,
      content: content.replace(content.trim(), `${secret}${index}${secret}`),
    }));
    const asked = turns.findLastIndex(({ role }) => role === 'user');
    let text = '';
    let offset: number | undefined;
    for (const [place, part] of render(standIns, thinking).split(secret).entries()) {
      if (place % 2 === 0) {
        text += disguise(part);
        continue;
      }
      const { content } = turns[Number(part)];
      if (Number(part) === asked) offset = text.length - (content.length - content.trimStart().length);
      text += content.trim();
    }
    if (offset === undefined) throw failure("leaves out the user's message");
    return { text: text + (begun ?? ''), offset };
  };
}
