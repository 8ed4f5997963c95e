import { type Benchmark, defineBenchmark, type Item, range, type Side, shuffled, UserError } from '@locos/core';
import { compose, interleave } from '@locos/haystack';
import { judgeAnswer } from '@locos/metrics';
import { SIDES } from './facts';
import { fillerSentences } from './filler';

const DEFAULT_COUNT = 64;
const RIVALS = 3;

/** Worked examples and no chat template: small models do best this way, and the name is their first token. */
const OPENING = `Read each note and answer the question with a name.

Note: Tariq climbed Everest. The sky was grey. Bella sings in an opera. Jonas collects stamps. Paula juggles.
Question: Who has a good voice?
Answer: Bella

Note: Greta knits scarves. Mateo visited Rome. The door was open. Yusuf does yoga. Olga puts out fires.
Question: Who wears a helmet at work?
Answer: Olga

Note: `;

function itemsOf(side: Exclude<Side, 'all'>, count: number, seed: number): Item[] {
  const { names, facts } = SIDES[side];
  const order = shuffled(facts, seed, side);
  const sentences = fillerSentences();
  const fillerText = sentences.join(' ');
  return range(0, count).map((index) => {
    const fact = order[index % order.length];
    const round = Math.floor(index / order.length);
    const draw = <T>(choices: T[], purpose: string): T[] => shuffled(choices, seed, fact.id, round, purpose);
    const [answer, ...otherNames] = draw(names, 'names');
    const rivals = otherNames.slice(0, RIVALS);
    const rivalFacts = draw(
      facts.filter((other) => other !== fact),
      'rivals',
    );
    const others = rivals.map((name, rival) => `${name} ${rivalFacts[rival].says}.`);
    // The needle takes each place in turn, so that no position is favoured.
    const around = draw([...others, sentences[index % sentences.length]], 'order');
    const place = (index + round) % (around.length + 1);
    const { text, at } = compose<'before' | 'needle' | 'after' | 'question'>(
      OPENING,
      {
        before: around
          .slice(0, place)
          .map((sentence) => `${sentence} `)
          .join(''),
      },
      { needle: `${answer} ${fact.says}.` },
      {
        after: around
          .slice(place)
          .map((sentence) => ` ${sentence}`)
          .join(''),
      },
      '\nQuestion: ',
      { question: fact.question },
      '\nAnswer:',
    );
    const context = [at.before[0], at.after[1]] as const;
    return {
      id: `starter_${fact.id}_${round}`,
      cluster: fact.id,
      prompt: { text },
      spans: { evidence: [at.needle], question: [at.question] },
      context,
      answers: [answer],
      rivals,
      substitutes: otherNames.slice(RIVALS),
      decoding: { maxTokens: 4, stop: 'line' },
      filler: { text: fillerText, around: context },
    };
  });
}

export function starter(): Benchmark {
  return defineBenchmark({
    name: 'starter',
    description: 'Built-in non-literal probe: four people with a fact each, and a question in other words',
    role: 'non-literal',
    gridded: false,
    usedWhole: false,
    async load({ side, seed, data, count = DEFAULT_COUNT }) {
      if (data)
        throw new UserError('The starter benchmark reads no --data. For your own file, add --benchmark trials.');
      if (side !== 'all') return itemsOf(side, count, seed);
      return interleave([itemsOf('detection', count, seed), itemsOf('evaluation', count, seed)]).slice(0, count);
    },
    judge: judgeAnswer,
  });
}
