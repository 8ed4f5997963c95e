import { type Benchmark, badSetting, defineBenchmark, type Item, range, type Side, shuffled, z } from '@locos/core';
import { compose } from '@locos/haystack';
import { interleave } from '@locos/haystack/internal';
import { judgeAnswer } from '@locos/metrics';
import { SIDES } from './facts';
import { fillerSentences } from './filler';
import { FORMS, type Form, type Person } from './forms';

const DEFAULT_COUNT = 64;
const RIVALS = 3;

const optionsSchema = z.strictObject({
  form: z
    .enum(['name', 'city'])
    .default('name')
    .describe("name asks who, and the needle holds the answer; city asks for a landmark's city, which is not written"),
});
type StarterOptions = Partial<z.infer<typeof optionsSchema>>;

const sentenceOf = ({ name, fact }: Person): string => `${name} ${fact.says}.`;

function itemsOf(form: Form, side: Exclude<Side, 'all'>, count: number, seed: number): Item[] {
  const [{ names }, facts] = [SIDES[side], form.facts[side]];
  const order = shuffled(facts, seed, side);
  const sentences = fillerSentences();
  const fillerText = sentences.join(' ');
  return range(0, count).map((index) => {
    const fact = order[index % order.length];
    const round = Math.floor(index / order.length);
    const draw = <T>(choices: T[], purpose: string): T[] => shuffled(choices, seed, fact.id, round, purpose);
    const [name, ...otherNames] = draw(names, 'names');
    const rivalFacts = draw(
      facts.filter((other) => other !== fact),
      'rivals',
    );
    const person = { name, fact };
    const rivals = range(0, RIVALS).map((rival) => ({ name: otherNames[rival], fact: rivalFacts[rival] }));
    // The needle takes each place in turn, so that no position is favoured.
    const around = draw([...rivals.map(sentenceOf), sentences[index % sentences.length]], 'order');
    const place = (index + round) % (around.length + 1);
    const { text, at } = compose<'before' | 'needle' | 'after' | 'question'>(
      form.opening,
      {
        before: around
          .slice(0, place)
          .map((sentence) => `${sentence} `)
          .join(''),
      },
      { needle: sentenceOf(person) },
      {
        after: around
          .slice(place)
          .map((sentence) => ` ${sentence}`)
          .join(''),
      },
      '\nQuestion: ',
      { question: form.question(person) },
      '\nAnswer:',
    );
    const context = [at.before[0], at.after[1]] as const;
    return {
      id: `starter_${fact.id}_${round}`,
      cluster: fact.id,
      prompt: { text },
      spans: { evidence: [at.needle], question: [at.question] },
      context,
      answers: [form.answer(person)],
      rivals: rivals.map(form.answer),
      substitutes: form.copies ? otherNames.slice(RIVALS) : undefined,
      decoding: { maxTokens: 4, stop: 'line' },
      filler: { text: fillerText, around: context },
    };
  });
}

export function starter(): Benchmark {
  return defineBenchmark<StarterOptions>({
    name: 'starter',
    description: 'Built-in non-literal probe: four people with a fact each, and a question in other words',
    revision: 2,
    options: optionsSchema,
    role: 'non-literal',
    gridded: false,
    usedWhole: false,
    async load({ side, seed, data, count = DEFAULT_COUNT }, { form = 'name' }) {
      if (data)
        throw badSetting('data', 'The starter benchmark reads no `data`. For your own file, add `benchmark: trials`.');
      const sides = side === 'all' ? (['detection', 'evaluation'] as const) : [side];
      return interleave(sides.map((one) => itemsOf(FORMS[form], one, count, seed))).slice(0, count);
    },
    judge: judgeAnswer,
  });
}
