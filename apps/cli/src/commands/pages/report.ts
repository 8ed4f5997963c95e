import { join } from 'node:path';
import { writeComparison, writeReport } from '@locos/runner';
import { COMPARISON_FOLDER } from '../../command-line/commands/pages';
import type { Task } from '../../protocol';
import { formatCommand } from '../../terminal/command-line';
import { formatBlocks } from '../../terminal/text';
import { showResults } from '../ending/show-results';
import type { Output } from '../output';

export async function perform({ command, args, options }: Task<{ out?: string }>, output: Output): Promise<void> {
  if (args.length === 1 && options.out === undefined) {
    return showResults(await writeReport(args[0], output), { command, out: args[0] }, output);
  }
  const { out = COMPARISON_FOLDER } = options;
  const studies = await writeComparison(args, out, output);
  const { AGREEMENT_GUIDE, answerOf, compareHeads, compareStudies } = await import('@locos/report/internal');
  const report = join(out, 'report.html');
  const answers = studies.map(({ results }, place) => ({
    folder: args[place],
    model: results.run.model,
    answer: answerOf(results),
  }));
  const [agreed, agreements] = [compareHeads(studies), studies.flatMap((study) => study.agreements ?? [])];
  await output.result({ out, report, studies: answers, agreements }, () =>
    formatBlocks([
      compareStudies(studies),
      ...(agreed ? [agreed, AGREEMENT_GUIDE] : []),
      `Report: ${report}\nNext, see one model in full: ${formatCommand(['report', args[0]])}`,
    ]),
  );
}
