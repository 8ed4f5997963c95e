import { groupBy, type Model, type RunOptions, runsOf, sum } from '@locos/core';
import type { Progress } from './progress';
import type { UnitStore } from './unit-store';
import type { Unit } from './units';

/** What every stage works with. */
export interface Workbench {
  model: Model;
  store: UnitStore;
  signal?: AbortSignal;
}

export interface Variant {
  /** Names everything that it does. */
  key: string;
}

export interface Batch<V> {
  unit: Unit;
  /** Those that the store lacks. */
  variants: V[];
  options: RunOptions;
  save(variant: V, facts: unknown, values?: Float32Array): Promise<void>;
}

/** Work that stores one result for each unit and variant. */
export interface Stage<V extends Variant = Variant> {
  name: string;
  scope: string;
  units: Unit[];
  /** Each list is computed in one go, which takes about `passes` passes over a unit. */
  groups: V[][];
  passes: number;
  /** Whether the model should be given the variants of several groups at once. */
  fit?(variants: V[]): boolean;
  compute(batch: Batch<V>): Promise<void>;
}

/** The least that a shard can be given. */
export interface Piece {
  stage: Stage;
  unit: Unit;
  group: Variant[];
}

const fitTogether = (stage: Stage, groups: Variant[][]): boolean => stage.fit?.(groups.flat()) ?? false;

/** Pieces that share a prefix's cache come one after another. */
export function piecesOf(stage: Stage): Piece[] {
  return runsOf(stage.groups, (run, group) => fitTogether(stage, [...run, group])).flatMap((groups) =>
    stage.units.flatMap((unit) => groups.map((group) => ({ stage, unit, group }))),
  );
}

/** Counts the tokens that pieces take when one process does them in order, so that a prefix is paid for once. */
export function createMeter(): (piece: Piece) => number {
  const reached = new Map<Variant[], Pick<Unit, 'prefix' | 'prefixTokens'>>();
  return ({ stage, unit, group }) => {
    const last = reached.get(group);
    const cached = last?.prefix === unit.prefix ? last.prefixTokens : 0;
    reached.set(group, { prefix: unit.prefix, prefixTokens: Math.max(cached, unit.prefixTokens) });
    return stage.passes * unit.tokens + Math.max(0, unit.prefixTokens - cached);
  };
}

export const tokensOf = (pieces: Piece[]): number => sum(pieces.map(createMeter()));

/** Consecutive pieces of one unit, each time as many as the model takes together. */
function batchesOf(pieces: Piece[]): Piece[][] {
  return runsOf(
    pieces,
    (run, piece) =>
      run[0].unit === piece.unit &&
      fitTogether(
        piece.stage,
        [...run, piece].map(({ group }) => group),
      ),
  );
}

/** Computes what the store lacks of the pieces. */
export async function doPieces({ store, signal }: Workbench, pieces: Piece[], progress: Progress): Promise<void> {
  const meter = createMeter();
  for (const ofStage of groupBy(pieces, ({ stage }) => stage)) {
    const [{ stage }] = ofStage;
    progress.begin(stage.name, sum(ofStage.map(({ unit }) => unit.trials.length || 1)));
    for (const batch of batchesOf(ofStage)) {
      signal?.throwIfAborted();
      const [{ unit }] = batch;
      const work = { trials: 0, tokens: 0 };
      const variants: Variant[] = [];
      const read = ({ key }: Variant): Promise<unknown> => store.read([stage.scope, unit.digest, key]);
      const found = await Promise.all(batch.map(({ group }) => Promise.all(group.map(read))));
      for (const [place, piece] of batch.entries()) {
        const own = { trials: unit.trials.length || 1, tokens: meter(piece) };
        const stored = found[place];
        variants.push(...piece.group.filter((_, index) => !stored[index]));
        if (stored.every(Boolean)) progress.skip(own);
        else Object.assign(work, { trials: work.trials + own.trials, tokens: work.tokens + own.tokens });
      }
      if (variants.length === 0) continue;
      const save: Batch<Variant>['save'] = ({ key }, ...result) =>
        store.write([stage.scope, unit.digest, key], ...result);
      await progress.track(work, (onProgress) =>
        stage.compute({ unit, variants, save, options: { prefix: unit.prefix, onProgress, signal } }),
      );
    }
  }
}
