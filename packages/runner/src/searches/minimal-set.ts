import { smallestSet } from '@locos/ablation';
import { formatHead, type Head, type HeadScore, mean } from '@locos/core';
import type { LoadedStudy } from '../load-study';
import { readAnswers } from '../output/evaluation-files';
import { rankedHeads } from '../plan/conditions';
import type { Search } from '../stages/schedule';
import { ablationKey, UNABLATED } from '../stages/treatments';
import { percent } from './percent';

/** Searches the first ranking on prompts of the detection side, and writes what it finds into the sweep's outline. */
export async function findMinimalSet(
  { manifest, store, perform }: LoadedStudy,
  { outline, sweep, minimal, baselines, piecesFor }: Search,
  scores: Record<string, HeadScore[]>,
): Promise<void> {
  const { metric = 'accuracy', notes } = outline;
  const [{ name }] = sweep.rankings;
  const candidates = rankedHeads(sweep, name, manifest.run.shape, scores)?.slice(0, minimal.among);
  minimal.found = [];
  if (!candidates) return;

  const level = async (key: string): Promise<number> =>
    mean((await readAnswers(minimal.prompts, key, store)).flatMap(({ metrics }) => metrics[metric] ?? []));
  await perform(baselines);
  const before = await level(UNABLATED.key);
  const prompts = minimal.prompts.trials.length;
  const where = `${prompts} prompts of the detection side`;
  if (!(before > 0)) {
    notes.push(`The unablated model scores 0 on ${where}, so there is no minimal set to search for.`);
    return;
  }

  const tried = new Set<string>();
  async function levelWithout(heads: Head[]): Promise<number> {
    const key = ablationKey(sweep, heads);
    if (!tried.has(key)) await perform(piecesFor(heads, tried.size + 1));
    tried.add(key);
    return level(key);
  }
  const found = await smallestSet(candidates, async (heads) => (await levelWithout(heads)) <= before / 2);
  const after = await levelWithout(found ?? candidates);
  const among = `the top ${candidates.length} of ${name}`;
  const change = `${metric} from ${percent(before)} to ${percent(after)} on ${where}`;
  minimal.found = found ?? [];
  outline.minimal = { ranking: name, heads: minimal.found.map(formatHead), prompts, before, after, tried: tried.size };
  notes.push(
    found
      ? `Of ${among}, the minimal set is ${found.map(formatHead).join(', ')}. It takes ${change}. Sets tried: ${tried.size}.`
      : `No minimal set was found: together ${among} take ${change}. Search among more with --k, or try another --mode.`,
  );
}
