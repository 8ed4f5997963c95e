import type { RunRecord } from '@locos/core';
import { experimentsOf, type FileContent, rankingName } from '@locos/core/internal';

/** Contents by path within the output folder. */
export type Files = Map<string, FileContent>;

export const RUN_PATH = 'run.json';
export const REPORT_PATH = 'report.html';
export const ABLATION_PATH = 'ablation.json';
export const ANALYSIS_PATH = 'analysis.json';
export const GENERATIONS_PATH = 'generations.jsonl';
export const SEAL_PATH = '.locos.seal';
export const FIGURE_PATHS = /^figures\/[^/\\]+\.(svg|csv)$/;
export const FIGURE_INDEX_PATH = 'figures/index.json';

export const headsPath = (ranking: string): string => `heads/${encodeURIComponent(ranking)}.json`;
export const scoresPath = (ranking: string): string => `scores/${encodeURIComponent(ranking)}.npy`;
export const termPath = (ranking: string, term: string): string =>
  `scores/terms/${encodeURIComponent(`${ranking}.${term}`)}.npy`;
export const trialsPath = (experiment?: string): string =>
  `scores/${encodeURIComponent(rankingName('trials', experiment))}.jsonl`;

/** The result files that a record stands for. */
export function pathsOf(run: RunRecord): string[] {
  const experiments = experimentsOf(run);
  const ofDetections = experiments.flatMap(({ name, detection }) => [
    ...(detection ? [trialsPath(name)] : []),
    ...Object.entries(detection?.scorers ?? {}).flatMap(([scorer, { terms = [] }]) => {
      const ranking = rankingName(scorer, name);
      return [headsPath(ranking), scoresPath(ranking), ...terms.map((term) => termPath(ranking, term))];
    }),
  ]);
  const evaluated = experiments.some(({ evaluation }) => evaluation);
  return [...ofDetections, ...(evaluated ? [ABLATION_PATH, GENERATIONS_PATH] : [])];
}
