import { smallestSet } from '@locos/ablation';
import { formatHead, type Head, type MinimalSearch, mean } from '@locos/core';
import { percent } from '@locos/core/internal';
import { rankedHeads, type Scores } from '../manifest/head-sets';
import type { Evaluation } from '../plan/plan';
import { ablations, UNABLATED } from '../stages/conditions';
import { answerWork, calibrationWork } from '../stages/study-work';
import { readAnswers } from '../store/answers';
import { UNABLATED_KEY } from '../store/keys';
import { perform } from '../work/perform';
import type { RunContext } from '../work/stage';

/** Searches the first ranking on prompts of the detection side, and returns the evaluation with what it finds. */
export async function findMinimalSet(context: RunContext, evaluation: Evaluation, scores: Scores): Promise<Evaluation> {
  const { sweep: planned, manifest, metric } = evaluation;
  const { sweep } = manifest;
  if (!planned?.search || !sweep?.minimal) return evaluation;
  const { minimal } = sweep;
  const [{ name }] = sweep.rankings;
  const candidates = rankedHeads(sweep, name, scores)?.slice(0, minimal.among);
  if (!candidates) return evaluation;
  const ending = (note: string, found: Head[] = [], search?: MinimalSearch): Evaluation => ({
    ...evaluation,
    manifest: {
      ...manifest,
      notes: [...manifest.notes, note],
      minimal: search,
      sweep: { ...sweep, minimal: { ...minimal, found } },
    },
  });

  const search = { ...planned.search, manifest: minimal.prompts };
  const level = async (key: string): Promise<number> =>
    mean((await readAnswers(search.manifest, key, context.store)).flatMap(({ metrics }) => metrics[metric] ?? []));
  const baselines = [...calibrationWork(context, [evaluation]), ...answerWork(context, 'search', search, [UNABLATED])];
  await perform(context, baselines);
  const before = await level(UNABLATED_KEY);
  const prompts = search.set.trials.length;
  const where = `${prompts} prompts of the detection side`;
  if (!(before > 0))
    return ending(`The unablated model scores 0 on ${where}, so there is no minimal set to search for.`);

  const tried = new Set<string>();
  const levelWithout = async (heads: Head[]): Promise<number> => {
    const [condition] = ablations(context, planned, sweep, [heads]);
    if (!tried.has(condition.key))
      await perform(context, answerWork(context, `search, set ${tried.size + 1}`, search, [condition]));
    tried.add(condition.key);
    return level(condition.key);
  };
  const found = await smallestSet(candidates, async (heads) => (await levelWithout(heads)) <= before / 2);
  const after = await levelWithout(found ?? candidates);
  const heads = found?.map(formatHead) ?? [];
  const among = `the top ${candidates.length} of ${name}`;
  const change = `${metric} from ${percent(before)} to ${percent(after)} on ${where}`;
  const note = found
    ? `Of ${among}, the minimal set is ${heads.join(', ')}. It takes ${change}. Sets tried: ${tried.size}.`
    : `No minimal set was found: together ${among} take ${change}. Search among more with \`k\`, or try another \`mode\`.`;
  return ending(note, found, { ranking: name, heads, prompts, before, after, tried: tried.size });
}
