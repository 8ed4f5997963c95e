import { isDeepStrictEqual } from 'node:util';
import {
  allHeads,
  formatHead,
  type HeadMatrix,
  isGradientTap,
  mapOutcomes,
  type Scorer,
  type ScoringContext,
  sum,
  type TrialScore,
} from '@locos/core';
import { watchFor } from '@locos/core/internal';
import { type CheckSettings, conform, isFiniteArray, isPosition, must } from './rules';
import { createScene, PLANTED } from './scene';

export interface ScorerCheckSettings extends CheckSettings {
  /** Also require that the one head which retrieves scores above all others. */
  retrieves?: boolean;
}

type Matrices = Record<string, HeadMatrix>;
type Setting<Options> = Pick<ScoringContext<Options>, 'model' | 'trial' | 'options'>;

/** The output is the answer and then two steps that are not part of it. */
async function scoreTrial<Options>(scorer: Scorer<Options>, setting: Setting<Options>): Promise<TrialScore> {
  const { model, trial } = setting;
  const last = trial.tokens.length - 1;
  const watch = watchFor([{ plugin: scorer as Scorer, options: setting.options }], trial);
  const asked = 'observe' in scorer ? scorer.observe.watchFrom?.(setting) : undefined;
  must(isPosition(asked ?? last, 0, last), 'give a position of the prompt in `watchFrom`');
  const tokens = [...trial.gold.tokens, ...(await model.tokenizer.encode(' did .')).tokens];
  const [score] = await mapOutcomes(
    model,
    [{ tokens: trial.tokens, continuation: { kind: 'forced', tokens }, watch }],
    async ({ steps, read }) => {
      const context = { ...setting, steps, answerSteps: steps.slice(0, trial.gold.tokens.length) };
      if ('probe' in scorer) return scorer.probe(context);
      const taps = scorer.observe.taps(context);
      must(
        taps.every((tap) =>
          tap.positions.every((at) => isPosition(at, isGradientTap(tap) ? 0 : watch.from, last + steps.length - 1)),
        ),
        'tap only the positions of steps, or those from its `watchFrom` on',
      );
      must(
        taps.every(({ site }) => watch.sites.includes(site)),
        'tap only the `sites` that it declares',
      );
      return scorer.observe.reduce(await read(taps), context);
    },
  );
  return score;
}

function matricesOf(score: TrialScore, { terms = [], pooled }: Scorer, size: number): Matrices {
  const matrices = (score instanceof Float32Array ? { score } : { ...score }) as Matrices;
  for (const name of pooled ? [...terms, ...pooled.flat()] : ['score', ...terms]) {
    must(isFiniteArray(matrices[name], size), `give "${name}" as a Float32Array with a finite number for each head`);
  }
  return matrices;
}

function overall(trials: Matrices[], { pooled }: Scorer, index: number): number {
  const total = (name: string): number => sum(trials.map((matrices) => matrices[name][index]));
  return pooled ? sum(pooled.map(([above, below]) => total(above) / total(below))) : total('score');
}

/** Runs a scorer on the scripted model, and rejects with the first rule that it breaks. */
export function checkScorer<Options>(scorer: Scorer<Options>, settings: ScorerCheckSettings = {}): Promise<void> {
  return conform('scorer', scorer, settings.options, async (options) => {
    const { model, trials } = await createScene();
    const heads = allHeads(model.shape);
    const untouched = structuredClone(trials);
    if (scorer.prepare)
      must(typeof (await scorer.prepare({ model, options })) === 'string', 'return text from `prepare`');

    const scored: Matrices[] = [];
    const scores: TrialScore[] = [];
    for (const trial of [...trials, trials[0]]) {
      const score = structuredClone(await scoreTrial(scorer, { model, trial, options }));
      if (score !== null) scored.push(matricesOf(score, scorer, heads.length));
      scores.push(score);
    }
    must(scored.length > 0, 'score some trial');
    must(isDeepStrictEqual(trials, untouched), 'leave the trial as it is');
    must(isDeepStrictEqual(scores[0], scores.at(-1)), 'score a trial the same each time, or resumed runs would differ');

    if (!settings.retrieves) return;
    const planted = heads.findIndex((head) => formatHead(head) === formatHead(PLANTED));
    const totals = heads.map((_, index) => overall(scored, scorer, index));
    must(
      totals.every((total, index) => index === planted || total < totals[planted]),
      `rank the planted head ${formatHead(PLANTED)} first`,
    );
  });
}
