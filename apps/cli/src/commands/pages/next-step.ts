import { join } from 'node:path';
import type { StageRecord, StudyResults } from '@locos/core';
import { formatCommand } from '../../terminal/command-line';

/** The options that ask for the same benchmark and grid again. */
function promptFlags({ benchmark, settings }: StageRecord): string[] {
  const { data, grid } = settings as { data?: string; grid?: { lengths: number[]; depths: number[]; snap: boolean } };
  return [
    '--benchmark',
    benchmark,
    ...(data ? ['--data', data] : []),
    ...(grid ? ['--lengths', grid.lengths.join()] : []),
    // Depths that were snapped are the default ones, and naming them would make them exact.
    ...(grid && !grid.snap ? ['--depths', grid.depths.join()] : []),
  ];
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
