import { type HeadGrid, type HeadScore, range, type StudyResults, type TrialRecord } from '@locos/core';
import type { HeadExamples, StudyData } from '../browser/inspect-heads';
import { ranked, rankingsOf } from '../study/rankings';
import { clip, threeFigures } from '../words/format';

const EXAMPLES = 5;
/** These keep the page's size apart from the number of trials. A ranking's best heads are searched in every trial. */
const SEARCHED_IN_FULL = 50;
const SAMPLED_TRIALS = 1000;
/** Shared between the rankings after the first, which lists every head. */
const HEADS_LISTED = 4096;

/** At most `most` places, evenly spread. */
export function spreadOver(count: number, most: number): number[] {
  const taken = Math.min(count, most);
  return range(0, taken).map((step) => Math.floor((step * count) / taken));
}

function pack(scores: readonly HeadScore[], { layers, heads }: HeadGrid): string {
  const values = new Float32Array(scores.length > 0 ? 3 * layers * heads : 0).fill(Number.NaN);
  for (const { layer, head, score, interval = [] } of scores)
    values.set([score, ...interval], 3 * (layer * heads + head));
  return Buffer.from(values.buffer).toString('base64');
}

/** What the page's script shows for a head. */
export function headData(results: StudyResults): StudyData {
  const { layers, heads, kvHeads } = results.run.shape;
  const names = rankingsOf(results);
  const places = new Map<TrialRecord, number>();

  function examplesOf(name: string, listed: number): Record<number, HeadExamples> {
    const { trials, matrices } = results.trialScores[name];
    const [all, sample] = [trials.length, SAMPLED_TRIALS].map((most) => spreadOver(trials.length, most));
    const entries = ranked(results.scores[name])
      .slice(0, listed)
      .map(({ layer, head }, rank): [number, HeadExamples] => {
        const cell = layer * heads + head;
        const searched = rank < SEARCHED_IN_FULL ? all : sample;
        const best: [trial: number, score: number][] = [];
        let acted = 0;
        for (const trial of searched) {
          const score = matrices[trial][cell];
          if (!(score > 0)) continue;
          acted++;
          if (best.length === EXAMPLES && score <= best[EXAMPLES - 1][1]) continue;
          best.push([trial, score]);
          best.sort((a, b) => b[1] - a[1]).splice(EXAMPLES);
        }
        const placeOf = (trial: number): number => places.getOrInsertComputed(trials[trial], () => places.size);
        return [
          cell,
          [searched.length, acted, best.map(([trial, score]) => [placeOf(trial), Number(threeFigures(score))])],
        ];
      });
    return Object.fromEntries(entries);
  }

  const rankings = names.map((name, place) => ({
    name,
    heads: pack(results.scores[name], { layers, heads }),
    groups: pack(kvHeads < heads ? (results.analysis.rankings[name]?.groups ?? []) : [], { layers, heads: kvHeads }),
    examples: examplesOf(name, place === 0 ? Infinity : Math.max(SEARCHED_IN_FULL, HEADS_LISTED / names.length)),
  }));
  const trials = [...places.keys()].map(({ id, length, depth, answer, output }) => [
    clip(id, 60),
    String(length),
    `${Math.round(depth)}%`,
    clip(answer, 40),
    clip(output, 60),
  ]);
  return { layers, heads, kvHeads, rankings, trials };
}
