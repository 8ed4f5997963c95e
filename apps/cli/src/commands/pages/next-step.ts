import { join } from 'node:path';
import type { StageRecord, StudyResults } from '@locos/core';
import { formatCommand } from '../../terminal/command-line';

/** The options that ask for the same prompts again. */
function promptFlags({ benchmark, settings }: StageRecord): string[] {
  const { data, grid } = settings as { data?: string | null; grid?: Record<string, unknown> | null };
  const lists = ['lengths', 'depths'].flatMap((name) =>
    Array.isArray(grid?.[name]) ? [`--${name}`, grid[name].join()] : [],
  );
  return ['--benchmark', benchmark, ...(data ? ['--data', data] : []), ...lists];
}

/** The command that takes a folder's results one step on. */
export function nextStep({ run, rows }: StudyResults, out: string): string {
  const { detection, evaluation } = run;
  const model = ['--model', run.model];
  if (detection && !rows.some(({ k }) => k > 0)) {
    const heads = join(out, 'heads', `${encodeURIComponent(Object.keys(detection.scorers)[0])}.json`);
    return `Next, test these heads: ${formatCommand(['ablate', ...model, ...promptFlags(detection), '--heads', heads, '--out', out])}`;
  }
  if (evaluation && !rows.some(({ k }) => k > 0)) {
    return `Next, find the heads: ${formatCommand(['run', ...model, ...promptFlags(evaluation), '--out', out])}`;
  }
  return `Next, try a text of your own: ${formatCommand(['explain', ...model, '--context', 'FILE', '--question', 'TEXT'])}`;
}
