import { type AskedPrompt, answerPrompts } from '@locos/ablation/internal';
import { hashOf, type Tokenizer, type Trial } from '@locos/core';
import { continuationOf, largest } from '@locos/core/internal';
import type { Described } from '../plan/plan';
import { longestOf } from '../plan/workload';
import { judge } from '../plugins/check-results';
import type { Answer } from '../store/answers';
import { UNABLATED_KEY } from '../store/keys';
import type { RunContext, Stage, StageInput } from '../work/stage';
import type { Condition } from './conditions';

/** An ablated model seldom follows the unablated one further, and every drafted token costs a row of logits. */
const LONGEST_DRAFT = 16;

/** The tokens of the gold answer, and then those of each rival with the same white space before it. */
async function candidatesOf(
  { gold, item: { rivals = [] } }: Trial,
  tokenizer: Tokenizer,
): Promise<(readonly number[])[]> {
  const space = gold.text.slice(0, gold.text.length - gold.text.trimStart().length);
  const encoded = await Promise.all(rivals.map((rival) => tokenizer.encode(space + rival.trim(), { continues: true })));
  return [gold.tokens, ...encoded.map(({ tokens }) => tokens)];
}

/** Answers every trial under each condition. Ablations take the unablated outputs as drafts, so those must be stored, unless they share a prefill. */
export function answerStage(
  { model, store }: RunContext,
  name: string,
  { set, units, manifest: { scope } }: Described,
  conditions: Condition[],
): Stage<Condition> {
  async function compute({ unit, variants, options, save }: StageInput<Condition>): Promise<void> {
    const trials = unit.trials.map(({ build }) => build());
    const [{ prepare: ablates, fromQuestion }] = variants;
    const drafts =
      ablates && !fromQuestion ? (await store.require<Answer[]>([scope, unit.digest, UNABLATED_KEY])).facts : undefined;
    const candidates = await Promise.all(trials.map((trial) => candidatesOf(trial, model.tokenizer)));
    const asked: AskedPrompt[] = [];
    for (const { prompt, prepare } of variants) {
      const interventionsFor = await prepare?.();
      for (const [index, trial] of trials.entries()) {
        const draft = drafts?.[index].tokens.slice(0, LONGEST_DRAFT) ?? trial.gold.tokens;
        asked.push({
          tokens: prompt?.(trial) ?? trial.tokens,
          interventions: interventionsFor?.({ spans: trial.spans, length: trial.tokens.length }),
          continuation: continuationOf(trial.item.decoding, hashOf(set.seed, trial.id), draft),
          candidates: candidates[index],
        });
      }
    }

    const answers = variants.map((): Answer[] => []);
    const awaited = variants.map(() => trials.length);
    for await (const [place, { logProbs, ...said }] of answerPrompts(model, asked, options)) {
      const [variant, index] = [Math.floor(place / trials.length), place % trials.length];
      const [goldLogProb, ...rivals] = logProbs;
      answers[variant][index] = {
        ...said,
        ...judge(set.benchmark.plugin, trials[index].item, said.output),
        goldLogProb,
        rivalLogProb: rivals.length > 0 ? largest(rivals) : undefined,
      };
      if (--awaited[variant] === 0) await save(variants[variant], answers[variant]);
    }
  }

  const longest = longestOf(units);

  /** Whether they can all keep their prefixes between units. If not, each unit would compute every prefix again. */
  function fit(variants: Condition[]): boolean {
    if (variants[0].fromQuestion) return true;
    const firstLayers = variants.map(({ firstLayer = 0 }) => firstLayer);
    return model.cachesFit?.(longest, firstLayers) ?? true;
  }

  return { name, scope, units, groups: conditions.map((condition) => [condition]), fit, compute };
}
