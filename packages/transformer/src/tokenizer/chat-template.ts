import { randomUUID } from 'node:crypto';
import type { FramedPrompt, Message, UserError } from '@locos/core';
import { unsupportedModel } from '../checkpoint/unsupported';
import { createRender, type Render } from './render-template';
import type { Vocabulary } from './vocabulary';

/** Part of the template's fingerprint: raise it whenever the same template would give another prompt. */
export const CHAT_REVISION = 2;

/** A tag that opens a thinking block, such as `<think>`, `<thought>`, `<seed:think>`, `[THINK]` or `<|START_THINKING|>`. */
const OPENS_THINKING = /(<\|?|\[)(START_THINKING|(?:\w+:)?(?:think|thinking|thought|reasoning))(\|?>|\])\s*$/i;

/** Placeholders, which no input can hold. */
const [MARK, HELD] = [randomUUID(), randomUUID()];

export interface ChatSettings {
  /** The Jinja source. Without one, messages become paragraphs of plain text. */
  template: string | undefined;
  specialTokens: Record<string, string>;
  vocabulary: Pick<Vocabulary, 'disguise' | 'replaceControls'>;
  model: string;
}

export type Chat = (messages: readonly Message[], thinking: boolean) => Omit<FramedPrompt, 'lead'>;

const isSystem = ({ role }: Message): boolean => role === 'system';

const asParagraphs: Render = (messages) => messages.map(({ content }) => `${content}\n\n`).join('');

/** Closes an open thinking block. Some templates open one whatever `enable_thinking` says. */
function closeThinking(text: string): string {
  const [, open, name, close] = OPENS_THINKING.exec(text) ?? [];
  if (!name) return text;
  return `${text}\n${open}${name === 'START_THINKING' ? 'END_THINKING' : `/${name}`}${close}\n\n`;
}

function renderIfAble(render: () => string): string {
  try {
    return render();
  } catch {
    // The form that is tried next reports the failure, if it has one too.
    return '';
  }
}

/** The turns and then the start of the reply, which is empty or as `continue_final_message` leaves it. */
function renderPrompt(render: Render, turns: Message[], begun: string | undefined, thinking: boolean): string {
  if (begun !== undefined) {
    const reply: Message = { role: 'assistant', content: `${begun}${MARK} ` };
    const text = renderIfAble(() => render([...turns, reply], { generationPrompt: false, thinking }));
    const end = text.lastIndexOf(MARK);
    // A template that trims the space after the mark would have trimmed the reply's own.
    if (end >= 0) return text.startsWith(`${MARK} `, end) ? text.slice(0, end) : text.slice(0, end).trimEnd();
  }
  const text = render(turns, { generationPrompt: true, thinking });
  return (thinking ? text : closeThinking(text)) + (begun ?? '');
}

/** Where a template refuses a system turn or leaves it out, the instruction opens the first user turn. */
function placeInstruction(turns: Message[], render: (turns: Message[]) => string): Message[] {
  const instructions = turns.filter(isSystem).map(({ content }) => content);
  if (instructions.length === 0) return turns;
  const nameOf = (index: number): string => `(${index})${HELD}`;
  const named = turns.map((turn, index) => (isSystem(turn) ? { ...turn, content: nameOf(index) } : turn));
  const text = renderIfAble(() => render(named));
  if (turns.every((turn, index) => !isSystem(turn) || text.includes(nameOf(index)))) return turns;
  const others = turns.filter((turn) => !isSystem(turn));
  const first = others.findIndex(({ role }) => role === 'user');
  return others.map((turn, index) =>
    index === first ? { ...turn, content: [...instructions.filter(Boolean), turn.content].join('\n\n') } : turn,
  );
}

/**
 * The template sees a placeholder for the last user message, which spans point into, and for whatever spells a
 * control token in the others. So a user's text is never mistaken for the template's.
 */
export function createChat({ template, specialTokens, vocabulary, model }: ChatSettings): Chat {
  const render = template === undefined ? asParagraphs : createRender(template, specialTokens);
  const failure = (problem: string): UserError =>
    unsupportedModel(
      `The chat template of ${model} ${problem}. Repair it, or give prompts as tokens (\`benchmark: trials\`).`,
    );

  function fill(standIns: Message[], thinking: boolean): string {
    const begun = standIns.at(-1)?.role === 'assistant' ? standIns[standIns.length - 1].content : undefined;
    const turns = begun === undefined ? standIns : standIns.slice(0, -1);
    const prompt = (list: Message[]): string => renderPrompt(render, list, begun, thinking);
    try {
      return prompt(placeInstruction(turns, prompt));
    } catch (error) {
      throw failure(`failed (${(error as Error).message})`);
    }
  }

  return (messages, thinking) => {
    const askedAt = messages.findLastIndex(({ role }) => role === 'user');
    const asked = messages[askedAt]?.content ?? '';
    const held = [asked.trim()];
    const placeholder = (index: number): string => `${HELD}${index}${HELD}`;
    const standIns = messages.map(({ role, content }, index) => ({
      role,
      // White space stays outside the placeholder, where a template's `trim` can reach it.
      content:
        index === askedAt
          ? content.replace(held[0], placeholder(0))
          : vocabulary.replaceControls(content, (control) => placeholder(held.push(control) - 1)),
    }));
    let text = '';
    let offset: number | undefined;
    for (const [place, part] of fill(standIns, thinking).split(HELD).entries()) {
      if (place % 2 === 1 && part === '0') offset = text.length - asked.indexOf(held[0]);
      text += place % 2 === 0 ? vocabulary.disguise(part) : held[Number(part)];
    }
    if (offset === undefined) throw failure("leaves out the user's message");
    return { text, offset };
  };
}
