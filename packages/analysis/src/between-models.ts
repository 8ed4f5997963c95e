import type { Agreement, StoredResults } from '@locos/core';
import { compareRankings, ranked } from './agreement';

type Labelled = { label: string; results: StoredResults };

/**
 * How far studies agree on their heads, for each scorer that both have. Each is compared with the first study of its layers and
 * heads, and with the one before it, so that a series of checkpoints shows both its drift and its steps.
 */
export function agreementsWithEarlier(studies: Labelled[]): (Agreement & { scorer: string })[][] {
  const gridOf = ({ results: { run } }: Labelled): string => `${run.shape.layers} ${run.shape.heads}`;
  return studies.map((study, place) => {
    const earlier = studies.slice(0, place).filter((other) => gridOf(other) === gridOf(study));
    const { scores, run } = study.results;
    return earlier
      .filter((_, index) => index === 0 || index === earlier.length - 1)
      .flatMap(({ label, results }) =>
        Object.keys(scores)
          .filter((scorer) => Object.hasOwn(results.scores, scorer))
          .map((scorer) => ({
            scorer,
            ...compareRankings(
              ranked(label, results.scores[scorer]),
              ranked(study.label, scores[scorer]),
              run.shape.layers * run.shape.heads,
            ),
          })),
      );
  });
}
