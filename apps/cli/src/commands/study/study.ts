import { runShard, runStudy, type StudyPart } from '@locos/runner';
import type { StudyOptions } from '../../command-line/study-options';
import type { Task } from '../../protocol';
import { showResults } from '../ending/show-results';
import type { Output } from '../output';
import { prepareStudy } from './prepare-study';
import { leadShares, namedDevices } from './several-devices';

export async function perform({ command, options }: Task<StudyOptions>, output: Output): Promise<void> {
  const { shard } = options;
  const settings = await prepareStudy(command as StudyPart, options, output);
  const { out } = settings;
  const devices = namedDevices(settings);
  if (devices.length > 1 && output.delegate)
    return leadShares({ command, options }, settings, devices, output.delegate, output);
  if (!shard) return showResults(await runStudy(settings), { command, out, machine: options }, output);
  const { round, rounds } = await runShard(settings, shard);
  const again = round < rounds ? ' After that, run every shard again for the ablations, and merge again.' : '';
  await output.result(
    { out, ...shard, round, rounds },
    () =>
      `Shard ${shard.index}/${shard.count} has finished round ${round} of ${rounds}.\n\nNext: once all have, run "locos merge" on ${out}.${again}`,
  );
}
