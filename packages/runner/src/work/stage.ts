import { type Model, type RunOptions, sum } from '@locos/core';
import { runsOf } from '@locos/core/internal';
import type { Unit } from '../plan/units';
import type { Probes } from '../progress/probes';
import type { Progress } from '../progress/progress';
import type { UnitKey, UnitStore } from '../store/unit-store';

/** What every stage works with. */
export interface RunContext {
  model: Model;
  store: UnitStore;
  progress: Progress;
  signal?: AbortSignal;
}

/** A scorer or a condition: one of the things that a stage stores for each unit. */
export interface Variant {
  /** Names everything that it does. */
  key: string;
}

export interface StageInput<V> {
  unit: Unit;
  /** Those that the store lacks. */
  variants: V[];
  /** A stage whose trials end later than their tokens also reports the share of them that has ended. */
  options: RunOptions & { onProgress(tokens: number, trials?: number): void };
  probes: Probes;
  save(variant: V, facts: unknown, values?: Float32Array): Promise<void>;
}

/** Work that stores one result for each unit and variant. */
export interface Stage<V extends Variant = Variant> {
  name: string;
  scope: string;
  units: Unit[];
  /** Each list is computed in one go, by one pass over a unit. */
  groups: V[][];
  /** About how many tokens some variants compute besides, in requests of their own. */
  probing?(unit: Unit, variants: V[]): number;
  /** The results of other stages that its pass over a unit stores on the way. */
  alsoStores?(unit: Unit): UnitKey[];
  /** Whether the model should be given the variants of several groups at once. */
  fit?(variants: V[]): boolean;
  compute(batch: StageInput<V>): Promise<void>;
}

/** What it takes to count the cost of one group on one unit. */
export interface Cost {
  stage: Pick<Stage, 'units' | 'groups' | 'probing'>;
  unit: Unit;
  group: Variant[];
}

/** One group on one unit: the least that a shard can be given. */
export interface WorkItem extends Cost {
  stage: Stage;
}

export const keysOf = ({ stage, unit, group }: WorkItem): UnitKey[] =>
  group.map(({ key }) => [stage.scope, unit.digest, key]);

export const fitTogether = (stage: Stage, groups: Variant[][]): boolean => stage.fit?.(groups.flat()) ?? false;

/** Items that share a prefix's cache come one after another. */
export function workOf(stage: Stage): WorkItem[] {
  return runsOf(stage.groups, (run, group) => fitTogether(stage, [...run, group])).flatMap((groups) =>
    stage.units.flatMap((unit) => groups.map((group) => ({ stage, unit, group }))),
  );
}

/** Counts the tokens that items take when one process does them in order, so that a prefix is paid for once. */
export function createMeter(): (item: Cost) => number {
  const reached = new Map<Variant[], Pick<Unit, 'prefix' | 'prefixTokens'>>();
  return ({ stage, unit, group }) => {
    const last = reached.get(group);
    const cached = last?.prefix === unit.prefix ? last.prefixTokens : 0;
    reached.set(group, { prefix: unit.prefix, prefixTokens: Math.max(cached, unit.prefixTokens) });
    return unit.tokens + (stage.probing?.(unit, group) ?? 0) + Math.max(0, unit.prefixTokens - cached);
  };
}

export const tokensOf = (items: Cost[]): number => sum(items.map(createMeter()));
