import type { Judgement } from '@locos/core';
import type { StageManifest } from '../manifest/manifest';
import type { StoredUnit, UnitStore } from './unit-store';

/** What is stored of each trial under each condition. */
export interface Answer extends Judgement {
  output: string;
  tokens: number[];
  /** Of the whole gold answer. */
  goldLogProb: number;
  /** Of the likeliest rival, where the item has any. */
  rivalLogProb?: number;
}

export async function readAnswers({ scope, units }: StageManifest, key: string, store: UnitStore): Promise<Answer[]> {
  const answers: Answer[] = [];
  await store.requireEach([scope, units, key], ({ facts }: StoredUnit<Answer[]>, { trials }) => {
    for (const [index, answer] of facts.entries()) {
      const { metrics, goldLogProb, rivalLogProb } = answer;
      const choice = rivalLogProb === undefined ? undefined : { choice: Number(goldLogProb > rivalLogProb) };
      answers[trials[index]] = { ...answer, metrics: { ...metrics, ...choice, goldLogProb } };
    }
  });
  return answers;
}
