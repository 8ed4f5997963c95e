// A study on several devices is a sharded study, whose rounds and merges are done for the user.

import { availableParallelism } from 'node:os';
import { UserError } from '@locos/core';
import { defaultMemory } from '@locos/core/internal';
import { mergeShards, type Round, runShard, type StudyPart, type StudySettings } from '@locos/runner';
import { devicesOf, type NamedDevice, parseDevices } from '@locos/transformer/internal';
import type { StudyOptions } from '../../command-line/study-options';
import type { Share, Task } from '../../protocol';
import { showResults } from '../ending/show-results';
import type { Output } from '../output';
import { prepareStudy } from './prepare-study';

/** The devices that the settings name, if their adapter says which it has. */
export function namedDevices(settings: StudySettings): NamedDevice[] {
  const list = devicesOf(settings.adapter);
  return list ? parseDevices(settings, list.devices) : [];
}

/** The workers divide the cores, and those that name one device divide its memory. `memory` is in bytes. */
export function sharesOf(devices: NamedDevice[], given: { threads?: number; memory?: number }): Share[] {
  const { threads = availableParallelism() } = given;
  return devices.map(({ name, device }, index) => {
    const memory = given.memory ?? (device.ownMemory ? undefined : defaultMemory());
    return {
      device: name,
      shard: { index, count: devices.length },
      threads: Math.max(1, Math.floor(threads / devices.length)),
      memory: memory && memory / 1e9 / devices.filter((other) => other.name === name).length,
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
  { command, options }: Pick<Task<StudyOptions>, 'command' | 'options'>,
  settings: StudySettings,
  devices: NamedDevice[],
  delegate: (shares: Share[]) => Promise<unknown[]>,
  output: Output,
): Promise<void> {
  const { onEvent } = output;
  const names = devices.map(({ name }) => name).join(', ');
  const { out } = settings;
  onEvent({ type: 'note', text: `Sharing the work between ${names}.` });
  for (;;) {
    const [{ plan }, ...others] = (await delegate(sharesOf(devices, settings))) as Round[];
    if (others.some((other) => other.plan !== plan)) {
      throw new UserError(
        `The workers on ${names} planned different studies. Leave the model, data and plugins unchanged during a run, and run it again.`,
      );
    }
    const { round, rounds, results } = await mergeShards({ out, plan, onEvent });
    if (round === rounds) return showResults(results, { command, out, machine: options }, output);
    onEvent({ type: 'note', text: `Round ${round} of ${rounds} is merged, and the heads are ranked.` });
  }
}
