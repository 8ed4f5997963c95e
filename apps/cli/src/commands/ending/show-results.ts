import { join } from 'node:path';
import { rankHeads, type StudyResults } from '@locos/core';
import { mapValues } from '@locos/core/internal';
import { formatBlocks } from '../../terminal/text';
import type { Output } from '../output';
import { type MachineOptions, nextStep } from './next-step';

interface Ending {
  command: string;
  out: string;
  machine?: MachineOptions;
}

async function describeResults(results: StudyResults, { command, out, machine = {} }: Ending): Promise<string> {
  const { answerOf, summarise } = await import('@locos/report/internal');
  const stages = { detection: command !== 'ablate' && command !== 'eval', evaluation: command !== 'detect' };
  // The folder may hold ablations too, which `eval` did not ask about.
  const rows = command === 'eval' ? results.rows.filter(({ experiment, k }) => !experiment && k === 0) : results.rows;
  const next = nextStep(results, out, machine, answerOf(results).uncontrolledK);
  return `${formatBlocks(summarise({ ...results, rows }, stages))}\n\nReport: ${join(out, 'report.html')}\n${next}`;
}

/** How every command that ends with a folder of results ends. */
export function showResults(results: StudyResults, ending: Ending, output: Output): Promise<void> {
  const [{ run, rows }, { out }] = [results, ending];
  const scores = mapValues(results.scores, (heads) => rankHeads(heads));
  return output.result({ out, report: join(out, 'report.html'), run, scores, rows }, () =>
    describeResults(results, ending),
  );
}
