import { continuationOf, hashOf, type Judgement, type Request, sum } from '@locos/core';
import { longestOf, type PlannedStage } from '../plan/study-plan';
import { judge } from '../plugins/check-results';
import type { Batch, Stage, Workbench } from '../work/stage';
import { type Treatment, UNABLATED } from './treatments';

/** An ablated model seldom follows the unablated one further, and every drafted token costs a row of logits. */
const LONGEST_DRAFT = 16;

/** What is stored of each trial under each treatment. */
export interface Answer extends Judgement {
  output: string;
  tokens: number[];
  /** Of the whole gold answer. */
  goldLogProb: number;
}

/** Answers every trial under each treatment. Ablations take the unablated outputs as drafts, so those must be stored. */
export function answerStage(
  { model, store }: Workbench,
  name: string,
  { set, units }: PlannedStage,
  scope: string,
  treatments: Treatment[],
): Stage<Treatment> {
  async function compute({ unit, variants, options, save }: Batch<Treatment>): Promise<void> {
    const trials = unit.trials.map(({ build }) => build());
    const drafts = variants[0].prepare && (await store.require<Answer[]>([scope, unit.digest, UNABLATED.key])).facts;
    const requests: Request[] = [];
    for (const { prompt, prepare } of variants) {
      const interventionsFor = await prepare?.();
      for (const [index, trial] of trials.entries()) {
        const { id, item, gold, spans } = trial;
        const common = { tokens: prompt?.(trial) ?? trial.tokens, interventions: interventionsFor?.(spans) };
        requests.push(
          {
            ...common,
            continuation: continuationOf(
              item.decoding,
              hashOf(set.seed, id),
              drafts?.[index].tokens.slice(0, LONGEST_DRAFT) ?? gold.tokens,
            ),
          },
          { ...common, continuation: { kind: 'forced', tokens: gold.tokens } },
        );
      }
    }

    const each = 2 * trials.length;
    const answers = variants.map(() => trials.map((): Partial<Answer> => ({ output: '', tokens: [], goldLogProb: 0 })));
    const awaited = variants.map(() => each);
    for await (const { index, steps, text } of model.run(requests, options)) {
      const [place, trial, output] = [Math.floor(index / each), Math.floor((index % each) / 2), text.trim()];
      Object.assign(
        answers[place][trial],
        index % 2 === 0
          ? {
              output,
              tokens: steps.map(({ token }) => token),
              ...judge(set.benchmark.plugin, trials[trial].item, output),
            }
          : { goldLogProb: sum(steps.map(({ logProb }) => logProb)) },
      );
      if (--awaited[place] === 0) await save(variants[place], answers[place]);
    }
  }

  const { cacheTokens = Infinity, conditions = Infinity } = model.estimate;
  const { layers } = model.shape;
  const longest = longestOf(units);

  /** Whether they can all keep their stems between units. If not, each unit would compute every stem again. */
  function fit(variants: Treatment[]): boolean {
    // One has a whole cache. The others share it up to the first layer that they change.
    const [, ...others] = variants
      .map(({ firstLayer = 0 }) => Math.max(0, layers - 1 - firstLayer))
      .sort((a, b) => a - b);
    return variants.length <= conditions && (1 + sum(others) / layers) * longest <= cacheTokens;
  }

  return { name, scope, units, groups: treatments.map((treatment) => [treatment]), passes: 1, fit, compute };
}
