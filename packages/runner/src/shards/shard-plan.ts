// Shards need only a shared folder. Each marks the rounds that it has finished, and merging reads the marks.

import { existsSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { badSetting, hashOf, range, userError, z } from '@locos/core';
import { OutputFolder, RESULT_FORMAT, readJsonFile } from '@locos/core/internal';
import { awaitsDetection, type Manifest } from '../manifest/manifest';
import { MAX_SHARDS } from './shares';

const FOLDER = 'shards';
const PLAN_FILE = 'plan.json';
const doneMark = (round: number, index: number): string => `${round}-${index}.done`;
const mergedMark = (round: number): string => `${round}.merged`;

const planSchema = z.object({
  count: z.int().min(1).max(MAX_SHARDS),
  manifest: z.custom<Manifest>(
    (value) => Object(value).run?.format <= RESULT_FORMAT && Array.isArray(Object(value).experiments),
    'expected a plan of this locos',
  ),
});

/** One study cut into one count of shards. Each has a folder of its own, so that no two can mix. */
export class ShardPlan {
  readonly id: string;
  readonly folder: string;
  private readonly files: OutputFolder;

  constructor(
    private readonly out: string,
    readonly count: number,
    readonly manifest: Manifest,
  ) {
    // Machines may differ in their version of Node, and commands in how they spell the same study.
    const run = { ...manifest.run, versions: undefined, command: undefined };
    this.id = hashOf(count, run, manifest.experiments).slice(0, 12);
    this.folder = join(out, FOLDER, this.id);
    this.files = new OutputFolder(this.folder);
  }

  private static async read(out: string, id: string): Promise<ShardPlan> {
    const path = join(out, FOLDER, id, PLAN_FILE);
    const { count, manifest } = await readJsonFile(path, planSchema);
    const plan = new ShardPlan(out, count, manifest);
    if (plan.id !== id)
      throw userError('damaged-results', `${path} has been changed. Run one of its shards again to restore it.`);
    return plan;
  }

  /** The plan that is `wanted`, or else the only one that awaits a merge, or else the one that was merged last. */
  static async find(out: string, wanted?: string): Promise<ShardPlan> {
    const names = existsSync(join(out, FOLDER)) ? await readdir(join(out, FOLDER)) : [];
    const ids = names.filter((id) => existsSync(join(out, FOLDER, id, PLAN_FILE)));
    if (ids.length === 0)
      throw userError(
        'no-result',
        `No shard has run in ${out}. Name the folder that the shards had as \`out\`.`,
        'out',
      );
    if (wanted !== undefined) {
      if (ids.includes(wanted)) return ShardPlan.read(out, wanted);
      throw badSetting(
        'plan',
        `No shard of plan ${wanted} has run in ${out}, only of ${ids.join(', ')}. Give \`plan\` one of those. A change of options, files or model makes a new plan.`,
      );
    }
    const plans = await Promise.all(ids.map((id) => ShardPlan.read(out, id)));
    const mergedAt = (plan: ShardPlan): number =>
      statSync(plan.mergedPath(plan.rounds), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    const open = plans.filter((plan) => mergedAt(plan) === Infinity);
    if (open.length < 2) return plans.sort((a, b) => mergedAt(b) - mergedAt(a))[0];
    throw badSetting(
      'plan',
      `Shards with different options or counts have run in ${out}. Choose with \`plan\` ID, or delete the folders of plans that you gave up; that loses no work.\n${open.map((plan) => `  ${plan.describe()}`).join('\n')}`,
    );
  }

  get rounds(): number {
    return awaitsDetection(this.manifest) ? 2 : 1;
  }

  /** Stores the plan, and gives the round that is due. Only a merge opens round 2, so a shard's timing never decides. */
  async join(): Promise<number> {
    const isStored = await ShardPlan.read(this.out, this.id).then(Boolean, () => false);
    if (!isStored) await this.files.put(PLAN_FILE, JSON.stringify({ count: this.count, manifest: this.manifest }));
    await this.files.withdraw(mergedMark(this.rounds), '');
    return existsSync(this.mergedPath(1)) ? this.rounds : 1;
  }

  markDone(round: number, index: number): Promise<void> {
    return this.files.put(doneMark(round, index), '');
  }

  markMerged(round: number): Promise<void> {
    return this.files.put(mergedMark(round), '');
  }

  missing(round: number): number[] {
    return range(0, this.count).filter((index) => !existsSync(join(this.folder, doneMark(round, index))));
  }

  /** The last round that any shard has finished, or the first. */
  reached(): number {
    return this.missing(this.rounds).length < this.count ? this.rounds : 1;
  }

  private describe(): string {
    const round = this.reached();
    const done = this.count - this.missing(round).length;
    return `${this.id}: ${this.manifest.run.model}, ${done} of ${this.count} shards done in round ${round} of ${this.rounds} (${this.folder})`;
  }

  private mergedPath(round: number): string {
    return join(this.folder, mergedMark(round));
  }
}
