// A study on several devices is a sharded study, whose rounds and merges are done for the user.

import { availableParallelism } from 'node:os';
import { UserError } from '@locos/core';
import { mergeShards, type Round, runShard, type StudyPart } from '@locos/runner';
import { defaultMemory } from '@locos/transformer';
import type { StudyOptions } from '../../command-line/study-options';
import type { Share, Task } from '../../protocol';
import type { Output } from '../command';
import { showResults } from '../pages/show-results';
import { prepareStudy } from '../study/prepare-study';

/** The workers divide the cores, and those that name one device divide its memory. `memory` is in bytes. */
export function sharesOf(devices: string[], given: { threads?: number; memory?: number }): Share[] {
  const { threads = availableParallelism() } = given;
  return devices.map((device, index) => {
    const memory = given.memory ?? (device.startsWith('cuda') ? undefined : defaultMemory());
    return {
      device,
      shard: { index, count: devices.length },
      threads: Math.max(1, Math.floor(threads / devices.length)),
      memory: memory && memory / 1e9 / devices.filter((other) => other === device).length,
    };
  });
}

export async function performShare(
  { command, options }: Task<StudyOptions>,
  { shard, ...own }: Share,
  output: Output,
): Promise<Round> {
  return runShard(await prepareStudy(command as StudyPart, { ...options, ...own }, output), shard);
}

export async function leadShares(
  { command, options }: Task<StudyOptions>,
  devices: string[],
  delegate: (shares: Share[]) => Promise<unknown[]>,
  output: Output,
): Promise<void> {
  const { onEvent } = output;
  const settings = await prepareStudy(command as StudyPart, { ...options, device: devices[0] }, output);
  const { out } = settings;
  onEvent({ type: 'note', text: `Sharing the work between ${devices.join(', ')}.` });
  for (;;) {
    const [{ plan }, ...others] = (await delegate(sharesOf(devices, settings))) as Round[];
    if (others.some((other) => other.plan !== plan)) {
      throw new UserError(
        `The workers on ${devices.join(', ')} planned different studies. Leave the model, data and plugins unchanged during a run, and run it again.`,
      );
    }
    const { round, rounds, results } = await mergeShards({ out, plan, onEvent });
    if (round === rounds) return showResults(results, { command, out, machine: options }, output);
    onEvent({ type: 'note', text: `Round ${round} of ${rounds} is merged, and the heads are ranked.` });
  }
}
