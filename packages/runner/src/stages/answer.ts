import { type Intervention, type Request, type Spans, spansContain, sum, type Trial } from '@locos/core';
import { workOf } from '../work/progress';
import type { Unit } from '../work/units';
import type { Workbench } from '../work/workbench';

/** One way of running the benchmark. */
export interface Treatment {
  /** Names everything that it does. */
  key: string;
  prompt?(trial: Trial): readonly number[];
  interventions?(spans: Spans): Intervention[];
}

export interface Answer {
  output: string;
  tokens: number[];
  /** Of the whole gold answer. */
  goldLogProb: number;
}

/** By treatment key, then in the order of the units' trials. */
export type Answers = Map<string, Answer[]>;

export const UNABLATED: Treatment = { key: 'none' };

export const NO_NEEDLE: Treatment = {
  key: 'no-needle',
  prompt({ tokens, spans }) {
    const rest = tokens.filter((_, position) => !spansContain(spans.evidence, position));
    return rest.length > 0 ? rest : tokens.slice(-1);
  },
};

const keyOf = (unit: Unit, { key }: Treatment): unknown => ['answer', unit.digest, key];

function requestsFor(trial: Trial, treatment: Treatment, draft: readonly number[]): Request[] {
  const common = {
    tokens: treatment.prompt?.(trial) ?? trial.tokens,
    interventions: treatment.interventions?.(trial.spans),
  };
  return [
    { ...common, continuation: { kind: 'greedy', ...trial.item.decoding, draft } },
    { ...common, continuation: { kind: 'forced', tokens: trial.gold.tokens } },
  ];
}

/** Runs the treatments together, so that they share layers, and stores each as soon as it is complete. */
async function answerUnit(
  bench: Workbench,
  unit: Unit,
  treatments: Treatment[],
  drafts: Answer[] | undefined,
  onProgress: (share: number) => void,
): Promise<Answer[][]> {
  const trials = unit.trials.map(({ build }) => build());
  const requests = treatments.flatMap((treatment) =>
    trials.flatMap((trial, index) => requestsFor(trial, treatment, drafts?.[index].tokens ?? trial.gold.tokens)),
  );
  const each = 2 * trials.length;
  const answers = treatments.map(() => trials.map((): Answer => ({ output: '', tokens: [], goldLogProb: 0 })));
  const awaited = treatments.map(() => each);
  for await (const { index, steps, text } of bench.model.run(requests, {
    stem: unit.stem,
    onProgress,
    signal: bench.signal,
  })) {
    const place = Math.floor(index / each);
    const answer = answers[place][Math.floor((index % each) / 2)];
    if (index % 2 === 0) Object.assign(answer, { output: text.trim(), tokens: steps.map(({ token }) => token) });
    else answer.goldLogProb = sum(steps.map(({ logProb }) => logProb));
    if (--awaited[place] === 0) await bench.store.write(keyOf(unit, treatments[place]), answers[place]);
  }
  return answers;
}

/** Answers every trial under each treatment. `drafts` are guesses at the outputs; without them the gold answers are. */
export async function answerAll(
  bench: Workbench,
  units: Unit[],
  treatments: Treatment[],
  drafts?: Answer[],
): Promise<Answers> {
  const { store, progress } = bench;
  const answers: Answers = new Map(treatments.map(({ key }) => [key, []]));
  let done = 0;
  for (const unit of units) {
    const missing: Treatment[] = [];
    for (const treatment of treatments) {
      const stored = await store.read<Answer[]>(keyOf(unit, treatment));
      if (stored) answers.get(treatment.key)?.push(...stored.facts);
      else missing.push(treatment);
    }
    progress.skip(workOf([unit], treatments.length - missing.length));
    if (missing.length > 0) {
      const guesses = drafts?.slice(done, done + unit.trials.length);
      const computed = await progress.track(workOf([unit], missing.length), (report) =>
        answerUnit(bench, unit, missing, guesses, report),
      );
      for (const [index, { key }] of missing.entries()) answers.get(key)?.push(...computed[index]);
    }
    done += unit.trials.length;
  }
  return answers;
}
