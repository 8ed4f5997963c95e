import { mergeShards } from '@locos/runner';
import type { Task } from '../../protocol';
import { formatCommand } from '../../terminal/command-line';
import { showResults } from '../ending/show-results';
import type { Output } from '../output';

export async function perform(
  { command, args: [out], options }: Task<{ plan?: string }>,
  output: Output,
): Promise<void> {
  const { results, ...merged } = await mergeShards({ out, plan: options.plan, onEvent: output.onEvent });
  const { round, rounds, count, plan } = merged;
  if (round === rounds) return showResults(results, { command, out }, output);
  const again = formatCommand(['merge', out, ...(options.plan ? ['--plan', plan] : [])]);
  await output.result(
    { out, ...merged },
    () =>
      `Round ${round} of ${rounds} is merged, and the heads are ranked.\n\nNext, for the ablations: run shards 0/${count} to ${count - 1}/${count} again with the same options, and then: ${again}`,
  );
}
