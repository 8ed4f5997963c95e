import { badSetting, type Item, type Side, shuffled } from '@locos/core';
import { compose } from '@locos/haystack';
import { ANSWER_TOKENS } from '@locos/haystack/internal';
import { chooseDecoys } from './decoys';
import type { Needle } from './needle-set';

const ASKS_FOR_REASONING = /\b(?:(?:new|last|final|separate|own) line|step.by.step)\b/i;

export interface ItemSettings {
  side: Side;
  seed: number;
  prose: string;
  /** The needles that decoys are drawn from. */
  pool: Needle[];
  names: number;
  rivals: number;
  distractors: boolean;
  reasoning?: boolean;
}

const named = (text: string, name: string): string => text.split('{CHAR}').join(name);

/** Each side has its own half of the names, so that a head which responds to one name cannot pass for retrieval. */
function namesOfSide({ names, options }: Needle, side: Side): string[] {
  const half = Math.ceil(names.length / 2);
  const own = { detection: names.slice(0, half), evaluation: names.slice(half), all: names }[side];
  return own.filter((name) => !options.includes(name));
}

/** The names in the decoys. A multiple-choice question has its own. */
function plantedNames(needle: Needle, name: string, { side, seed, rivals }: ItemSettings): string[] {
  const others = needle.options.length > 0 ? needle.options : namesOfSide(needle, side).filter((one) => one !== name);
  if (rivals <= others.length) return shuffled(others, seed, needle.id, name, 'rivals').slice(0, rivals);
  throw badSetting(
    'set',
    `${needle.id} has ${others.length} other names to plant. Use \`set: nolima.rivals=${others.length}\` or fewer.`,
  );
}

function toItem(needle: Needle, name: string, settings: ItemSettings): Item {
  const { seed, prose, pool, distractors, reasoning = ASKS_FOR_REASONING.test(needle.template) } = settings;
  const [opening, middle, ...closing] = needle.template.split(/\{haystack\}|\{question\}/);
  const { text, at } = compose<'needle' | 'question'>(
    opening,
    { needle: named(needle.text, name) },
    middle,
    { question: named(needle.question, name) },
    ...closing,
  );
  const planted = plantedNames(needle, name, settings);
  const decoys = chooseDecoys(needle, pool, planted.length, seed, name).map(({ text }, at) => named(text, planted[at]));
  const rivals = needle.options.length > 0 ? needle.options : planted;
  return {
    id: `nolima_${needle.id}_${name}`,
    cluster: needle.cluster,
    role: needle.type === 'direct' ? 'literal' : 'non-literal',
    prompt: { messages: [{ role: 'user', content: text }] },
    spans: { evidence: [at.needle], question: [at.question] },
    context: at.needle,
    answers: [name],
    ...(rivals.length > 0 && { rivals }),
    substitutes: shuffled(needle.names, seed, needle.id, name).filter((one) => one !== name && !rivals.includes(one)),
    reasons: reasoning,
    decoding: reasoning ? { maxTokens: ANSWER_TOKENS.reasoning, stop: 'turn' } : { maxTokens: 50, stop: 'line' },
    filler: {
      text: prose,
      around: at.needle,
      ...(distractors && needle.distractor && { distractor: named(needle.distractor, name) }),
      ...(decoys.length > 0 && { decoys }),
    },
  };
}

/** One for each name that the needle is tried with. */
export function toItems(needle: Needle, settings: ItemSettings): Item[] {
  const own = namesOfSide(needle, settings.side);
  if (settings.names > own.length) {
    throw badSetting(
      'set',
      `Each side of NoLiMa has ${own.length} names. Use \`set: nolima.names=${own.length}\` or fewer.`,
    );
  }
  return shuffled(own, settings.seed, needle.id)
    .slice(0, settings.names)
    .map((name) => toItem(needle, name, settings));
}
