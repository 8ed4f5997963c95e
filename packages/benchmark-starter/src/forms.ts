import { type Fact, SIDES } from './facts';
import { LANDMARKS } from './landmarks';

export interface Person {
  name: string;
  fact: Fact;
}

/** What is asked about the people of a note. */
export interface Form {
  /** Worked examples and no chat template: small models do best this way, and the answer is their first token. */
  opening: string;
  facts: Record<keyof typeof SIDES, Fact[]>;
  question(about: Person): string;
  answer(about: Person): string;
  /** Whether the answer stands in the needle, so that another can be written over it. */
  copies: boolean;
}

export const FORMS: Record<'name' | 'city', Form> = {
  name: {
    opening: `Read each note and answer the question with a name.

Note: Tariq climbed Everest. The sky was grey. Bella sings in an opera. Jonas collects stamps. Paula juggles.
Question: Who has a good voice?
Answer: Bella

Note: Greta knits scarves. Mateo visited Rome. The door was open. Yusuf does yoga. Olga puts out fires.
Question: Who wears a helmet at work?
Answer: Olga

Note: `,
    facts: { detection: SIDES.detection.facts, evaluation: SIDES.evaluation.facts },
    question: ({ fact }) => `Who ${fact.asks}?`,
    answer: ({ name }) => name,
    copies: true,
  },
  city: {
    opening: `Read each note and answer the question with a city.

Note: Tariq visited the White House. The sky was grey. Bella visited Copacabana Beach. Jonas visited Buda Castle.
Question: Which city was Tariq in?
Answer: Washington

Note: Greta visited Table Mountain. The door was open. Yusuf visited the Red Fort. Olga visited Times Square.
Question: Which city was Yusuf in?
Answer: Delhi

Note: `,
    facts: LANDMARKS,
    question: ({ name }) => `Which city was ${name} in?`,
    answer: ({ fact }) => fact.asks,
    copies: false,
  },
};
