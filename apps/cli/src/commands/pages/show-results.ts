import { join } from 'node:path';
import { mapValues, rankHeads, type StudyResults } from '@locos/core';
import { formatBlocks } from '../../terminal/text';
import type { Output } from '../command';
import { nextStep } from './next-step';

async function describeResults(results: StudyResults, command: string, out: string): Promise<string> {
  const { summarise } = await import('@locos/report');
  const stages = { detection: command !== 'ablate' && command !== 'eval', evaluation: command !== 'detect' };
  const ending = `Report: ${join(out, 'report.html')}\n${nextStep(results, out)}`;
  return `${formatBlocks(summarise(results, stages))}\n\n${ending}`;
}

/** How every command that ends with a folder of results ends. */
export function showResults(
  results: StudyResults,
  { command, out }: { command: string; out: string },
  output: Output,
): Promise<void> {
  const { run, rows } = results;
  const scores = mapValues(results.scores, (heads) => rankHeads(heads));
  return output.result({ out, report: join(out, 'report.html'), run, scores, rows }, () =>
    describeResults(results, command, out),
  );
}
