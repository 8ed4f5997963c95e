import { continuationOf, hashOf, largest, type Request, sum, type Tokenizer, type Trial } from '@locos/core';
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

/** Answers every trial under each condition. Ablations take the unablated outputs as drafts, so those must be stored. */
export function answerStage(
  { model, store }: RunContext,
  name: string,
  { set, units, manifest: { scope } }: Described,
  conditions: Condition[],
): Stage<Condition> {
  async function compute({ unit, variants, options, save }: StageInput<Condition>): Promise<void> {
    const trials = unit.trials.map(({ build }) => build());
    const drafts = variants[0].prepare && (await store.require<Answer[]>([scope, unit.digest, UNABLATED_KEY])).facts;
    const candidates = await Promise.all(trials.map((trial) => candidatesOf(trial, model.tokenizer)));
    const requests: Request[] = [];
    /** For each request, its variant and trial, and which candidate it forces, if any. */
    const purposes: { place: number; index: number; candidate?: number }[] = [];
    for (const [place, { prompt, prepare }] of variants.entries()) {
      const interventionsFor = await prepare?.();
      for (const [index, trial] of trials.entries()) {
        const { id, item, gold, spans } = trial;
        const common = { tokens: prompt?.(trial) ?? trial.tokens, interventions: interventionsFor?.(spans) };
        const draft = drafts?.[index].tokens.slice(0, LONGEST_DRAFT) ?? gold.tokens;
        requests.push({ ...common, continuation: continuationOf(item.decoding, hashOf(set.seed, id), draft) });
        purposes.push({ place, index });
        for (const [candidate, forced] of candidates[index].entries()) {
          // A rival can be longer than the room that the context leaves.
          const tokens = forced.slice(0, model.shape.context + 1 - common.tokens.length);
          requests.push({ ...common, continuation: { kind: 'forced', tokens } });
          purposes.push({ place, index, candidate });
        }
      }
    }

    const results = variants.map(() => trials.map(() => ({ output: '', tokens: [] as number[], logProbs: [0] })));
    const awaited = variants.map(() => requests.length / variants.length);
    for await (const { index: request, steps, text } of model.run(requests, options)) {
      const { place, index, candidate } = purposes[request];
      const result = results[place][index];
      if (candidate === undefined)
        Object.assign(result, { output: text.trim(), tokens: steps.map(({ token }) => token) });
      else result.logProbs[candidate] = sum(steps.map(({ logProb }) => logProb));
      if (--awaited[place] > 0) continue;
      const answers = results[place].map(
        ({ logProbs: [goldLogProb, ...rivals], ...said }, trial): Answer => ({
          ...said,
          ...judge(set.benchmark.plugin, trials[trial].item, said.output),
          goldLogProb,
          rivalLogProb: rivals.length > 0 ? largest(rivals) : undefined,
        }),
      );
      await save(variants[place], answers);
    }
  }

  const longest = longestOf(units);

  /** Whether they can all keep their prefixes between units. If not, each unit would compute every prefix again. */
  function fit(variants: Condition[]): boolean {
    const firstLayers = variants.map(({ firstLayer = 0 }) => firstLayer);
    return model.cachesFit?.(longest, firstLayers) ?? true;
  }

  return { name, scope, units, groups: conditions.map((condition) => [condition]), passes: 1, fit, compute };
}
