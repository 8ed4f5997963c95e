import { join } from 'node:path';
import { mapValues, rankHeads, type StudyResults } from '@locos/core';
import { formatColumns } from '../../terminal/text';
import type { Output } from '../command';

async function describeResults(results: StudyResults, command: string, out: string): Promise<string> {
  const { ablationTable, describeDetection, describeEvaluation, notesOf, topHeadsTable } = await import(
    '@locos/report'
  );
  const { detection, evaluation } = results.run;
  const parts = [
    detection &&
      command !== 'ablate' &&
      command !== 'eval' &&
      `${describeDetection(detection)}\n\n${formatColumns(topHeadsTable(results.scores))}`,
    evaluation &&
      command !== 'detect' &&
      `${describeEvaluation(evaluation, results.rows)}\n\n${formatColumns(ablationTable(results.rows))}`,
    ...notesOf(results),
    `Report: ${join(out, 'report.html')}`,
  ];
  return parts.filter(Boolean).join('\n\n');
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
