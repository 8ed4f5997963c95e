import type { Head, Model, Span, Trial } from '@locos/core';
import { scriptedModel } from '../scripted-model';

export const PLANTED: Head = { layer: 1, head: 2 };

const FILLER = 'The rain went on all day . ';
const QUESTION = 'Who has been to Paris ? ';
const CLOSING = 'Answer with one name and nothing else :';

function wordsIn(text: string): number {
  return text.split(' ').length - 1;
}

/** Every word and sign stands between spaces, so that it is one token. */
async function trialOf(model: Model, name: string, substitute: string, before: number): Promise<Trial> {
  const parts = [FILLER.repeat(before), `${name} lives by the Louvre . `, FILLER.repeat(2), QUESTION, CLOSING];
  const spanOf = (part: number, sizeOf: (text: string) => number): Span => [
    sizeOf(parts.slice(0, part).join('')),
    sizeOf(parts.slice(0, part + 1).join('')),
  ];
  const spansBy = (sizeOf: (text: string) => number): Trial['spans'] => ({
    evidence: [spanOf(1, sizeOf)],
    question: [spanOf(3, sizeOf)],
  });
  const encode = async (text: string): Promise<number[]> => (await model.tokenizer.encode(text)).tokens;
  return {
    id: name,
    item: {
      id: name,
      cluster: name,
      prompt: { text: parts.join('') },
      spans: spansBy(({ length }) => length),
      answers: [name],
      substitutes: [substitute],
      decoding: { maxTokens: 8, stop: 'line' },
    },
    tokens: await encode(parts.join('')),
    spans: spansBy(wordsIn),
    gold: { text: ` ${name}`, tokens: await encode(` ${name}`) },
  };
}

/** The scripted model, and two trials of different lengths that its planted head answers. */
export async function createScene(): Promise<{ model: Model; trials: Trial[] }> {
  const model = scriptedModel({ head: PLANTED, cue: 'lives' });
  return { model, trials: [await trialOf(model, 'Mira', 'Omar', 1), await trialOf(model, 'Omar', 'Mira', 4)] };
}
