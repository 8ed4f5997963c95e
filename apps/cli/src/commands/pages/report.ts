import { writeReport } from '@locos/runner';
import type { Task } from '../../protocol';
import type { Output } from '../command';
import { showResults } from './show-results';

export async function perform({ command, args: [out] }: Task, output: Output): Promise<void> {
  await showResults(await writeReport(out), { command, out }, output);
}
