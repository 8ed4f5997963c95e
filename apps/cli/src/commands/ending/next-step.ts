import { join } from 'node:path';
import type { DetectionRecord, StudyResults } from '@locos/core';
import { formatTask } from '../../command-line/format-task';
import type { StudyOptions } from '../../command-line/study-options';

/** The options that `run.json` leaves out. */
export type MachineOptions = Pick<StudyOptions, 'device' | 'threads' | 'memory'>;

function withOptionsOf(options: StudyOptions, isUsed: (plugin: string) => boolean): StudyOptions {
  return {
    ...options,
    set: Object.fromEntries(Object.entries(options.set ?? {}).filter(([plugin]) => isUsed(plugin))),
  };
}

function testHeads({ settings, scorers }: DetectionRecord, options: StudyOptions, out: string): string {
  if (settings.side === 'all') {
    const command = formatTask('run', { ...options, out });
    return `Next, find heads on half of these rows and test them on the other half: ${command}`;
  }
  const names = Object.keys(scorers);
  const [first] = [options.scorer ?? [], names].flat();
  const heads = join(out, 'heads', `${encodeURIComponent(String(first))}.json`);
  const ablating = withOptionsOf(options, (plugin) => !names.includes(plugin));
  return `Next, test these heads: ${formatTask('ablate', { ...ablating, heads, out })}`;
}

/** The command that takes a folder's results one step on, with every option of the last command that it needs. */
export function nextStep(
  { run }: StudyResults,
  out: string,
  { device, threads, memory }: MachineOptions,
  uncontrolledK?: number,
): string {
  const { command, detection } = run;
  const machine = { device, threads, memory };
  const options: StudyOptions = { model: run.model, ...command?.options, ...machine };
  if (command?.name === 'detect' && detection) return testHeads(detection, options, out);
  if (command?.name === 'eval') return `Next, find the heads: ${formatTask('run', { ...options, out })}`;
  if (command && uncontrolledK !== undefined) {
    const again = formatTask(command.name, { ...options, k: uncontrolledK, control: undefined, out });
    return `Next, run the controls at k = ${uncontrolledK}: ${again}`;
  }
  const { model, adapter, precision, plugin, config, set } = withOptionsOf(options, (name) => name === options.adapter);
  const asked = { context: 'FILE', question: 'TEXT', model, adapter, precision, plugin, config, set, ...machine };
  return `Next, try a text of your own: ${formatTask('explain', asked)}`;
}
