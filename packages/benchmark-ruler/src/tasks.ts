// RULER's synthetic tasks (Hsieh et al., 2024), in our own words.

import { hashOf, range, shuffled } from '@locos/core';
import { hashBits } from '@locos/core/internal';
import { names, STOCK_TEXT, things } from './words';

/** What the items of one task and side are made from. */
export interface Materials {
  /** Differs between tasks and sides, and so do all keys and values that are drawn with it. */
  seed: unknown;
  prose: string[];
  /** What the tasks that are set in prose are grown with. */
  proseFiller: string;
}

/** One question. `sentences` stand together at a depth in `filler`, and `needles` are those of them that answer it. */
export interface Puzzle {
  opening: string;
  sentences: string[];
  needles: string[];
  question: string;
  /** The start of the reply, which is written for the model. */
  begun: string;
  gold: string[];
  /** Another answer of the same kind, where there is just one. */
  substitute?: string;
  filler: string;
}

type Task = (materials: Materials) => (index: number) => Puzzle;
type Draw = (...seed: unknown[]) => string;

/** Names from here on stand only in filler, so that no asked key has two values. */
const ASKED_NAMES = 1000;
const FILLER_LINES = 1300;

const number: Draw = (...seed) => String(1e6 + (hashBits(48, seed) % 9e6));
const uuid: Draw = (...seed) => hashOf(seed).replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12})/, '$1-$2-4$3-a$4-$5');
const variable: Draw = (...seed) =>
  range(0, 5)
    .map((place) => String.fromCharCode(65 + (hashBits(16, seed, place) % 26)))
    .join('');

interface Needles {
  among: 'stock' | 'prose' | 'needles';
  value?: Draw;
  /** By default a name of two words. */
  key?: Draw;
  keys?: number;
  asked?: number;
  values?: number;
}

const spoken = (words: string[]): string => new Intl.ListFormat('en-GB').format(words);

/** The statements in a seeded order, with a sentence of filler between each two. */
function spread(statements: string[], between: (place: number) => string, seed: unknown): string[] {
  return shuffled(statements, seed).flatMap((statement, place) =>
    place > 0 ? [between(place), statement] : statement,
  );
}

function needles({ among, value = number, key, keys = 1, asked = 1, values = 1 }: Needles): Task {
  return ({ seed, prose, proseFiller }) => {
    const named = names(seed);
    const statement = (name: string, code: string): string => `A code for ${name} is ${code}.`;
    const unasked = (line: number): string =>
      statement(key?.(seed, 'filler', line) ?? named[ASKED_NAMES + (line % FILLER_LINES)], value(seed, 'filler', line));
    const fillers = {
      stock: () => STOCK_TEXT,
      prose: () => proseFiller,
      needles: () => range(0, FILLER_LINES).map(unasked).join(' '),
    };
    const filler = fillers[among]();
    return (index) => {
      const own = range(0, keys).map(
        (place) => key?.(seed, index, place) ?? named[(index * keys + place) % ASKED_NAMES],
      );
      const facts = own.flatMap((name) =>
        range(0, values).map((place) => ({ name, code: value(seed, index, name, place) })),
      );
      const wanted = facts.slice(0, asked * values);
      const say = ({ name, code }: (typeof facts)[number]): string => statement(name, code);
      const subject = spoken(own.slice(0, asked));
      const [what, verb] = wanted.length > 1 ? ['codes', 'are'] : ['code', 'is'];
      return {
        opening: 'Codes are hidden in the text below. Keep them in mind, since a question follows.',
        sentences: spread(facts.map(say), (place) => prose[(index * facts.length + place) % prose.length], [
          seed,
          index,
        ]),
        needles: wanted.map(say),
        question: `What ${verb} ${wanted.length > 1 ? 'all ' : ''}the ${what} for ${subject}?`,
        begun: `The ${what} for ${subject} ${verb}`,
        gold: wanted.map(({ code }) => code),
        substitute: wanted.length === 1 ? value(seed, index, 'substitute') : undefined,
        filler,
      };
    };
  };
}

const variableTracking: Task =
  ({ seed }) =>
  (index) => {
    const [chain, code] = [range(0, 5).map((link) => variable(seed, index, link)), number(seed, index)];
    const steps = chain.map((name, link) => `Let ${name} = ${chain[link - 1] ?? code}.`);
    return {
      opening: 'Variables are given values in the text below. Follow them, since a question follows.',
      sentences: steps.flatMap((step, link) => (link > 0 ? [STOCK_TEXT, step] : step)),
      needles: steps,
      question: `Which variables have the value ${code}?`,
      begun: `The ${chain.length} variables that have the value ${code} are`,
      gold: chain,
      filler: STOCK_TEXT,
    };
  };

/** A list that is made of rounds, in each of which the `gold` words lead. So they lead wherever the list is cut. */
function counting(gold: string[], rounds: string[][], seed: unknown): Puzzle {
  const lines = rounds.map((words, round) => `${shuffled(words, seed, round).join(', ')}.`);
  return {
    opening: 'Below is a list of words, of which some come more often than others. A question follows.',
    sentences: lines.slice(0, 3),
    needles: [],
    question: `Which ${gold.length} words come most often in the list?`,
    begun: `The ${gold.length} words that come most often are`,
    gold,
    filler: lines.slice(3).join(' '),
  };
}

const commonWords: Task =
  ({ seed }) =>
  (index) => {
    const words = names(seed, index);
    const [gold, rare] = [words.slice(0, 10), words.slice(10)];
    const rounds = range(0, 100).map((round) => [...gold, ...rare.slice(20 * round, 20 * (round + 1))]);
    return counting(gold, rounds, [seed, index]);
  };

/** In a round, the word of rank r comes about 60 / (r + 1)² times. That is Zipf's law without its first word, as in RULER. */
const frequentWords: Task =
  ({ seed }) =>
  (index) => {
    const words = things(seed, index);
    const dueBy = (rank: number, round: number): number => Math.floor((60 * round) / (rank + 2) ** 2);
    const rounds = range(0, 50).map((round) =>
      words.flatMap((word, rank) => range(dueBy(rank, round), dueBy(rank, round + 1)).map(() => word)),
    );
    return counting(words.slice(0, 3), rounds, [seed, index]);
  };

export const NEEDLE_TASKS = {
  niah_single_1: needles({ among: 'stock' }),
  niah_single_2: needles({ among: 'prose' }),
  niah_single_3: needles({ among: 'prose', value: uuid }),
  niah_multikey_1: needles({ among: 'prose', keys: 4 }),
  niah_multikey_2: needles({ among: 'needles' }),
  niah_multikey_3: needles({ among: 'needles', key: uuid, value: uuid }),
  niah_multivalue: needles({ among: 'prose', values: 4 }),
  niah_multiquery: needles({ among: 'prose', keys: 4, asked: 4 }),
  vt: variableTracking,
};

export const TASKS: Record<string, Task> = { ...NEEDLE_TASKS, cwe: commonWords, fwe: frequentWords };
