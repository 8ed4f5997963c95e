import type { RunRecord } from '@locos/core';

/** Contents by path within the output folder. */
export type Files = Map<string, string | Buffer>;

export const RUN_PATH = 'run.json';
export const REPORT_PATH = 'report.html';
export const TRIALS_PATH = 'scores/trials.jsonl';
export const ABLATION_PATH = 'ablation.json';
export const GENERATIONS_PATH = 'generations.jsonl';

export const headsPath = (scorer: string): string => `heads/${encodeURIComponent(scorer)}.json`;
export const scoresPath = (scorer: string): string => `scores/${encodeURIComponent(scorer)}.npy`;

/** The result files that a record stands for. */
export function pathsOf({ detection, evaluation }: RunRecord): string[] {
  const scorers = Object.keys(detection?.scorers ?? {});
  return [
    ...(detection ? [TRIALS_PATH, ...scorers.map(headsPath), ...scorers.map(scoresPath)] : []),
    ...(evaluation ? [ABLATION_PATH, GENERATIONS_PATH] : []),
  ];
}
