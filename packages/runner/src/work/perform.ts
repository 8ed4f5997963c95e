import { groupBy, sum } from '@locos/core';
import { runsOf } from '@locos/core/internal';
import type { Work } from '../progress/progress';
import {
  createMeter,
  fitTogether,
  keysOf,
  type RunContext,
  type StageInput,
  tokensOf,
  type Variant,
  type WorkItem,
} from './stage';

/** Consecutive items of one unit, each time as many as the model takes together. */
function callsOf(items: WorkItem[]): WorkItem[][] {
  return runsOf(
    items,
    (run, item) =>
      run[0].unit === item.unit &&
      fitTogether(
        item.stage,
        [...run, item].map(({ group }) => group),
      ),
  );
}

/** Work that has no trials counts as one, unless its stage has others. */
function trialsOf({ stage, unit }: WorkItem): number {
  return unit.trials.length || Number(stage.units.length === 1);
}

const probingOf = ({ stage, unit, group }: WorkItem): number => stage.probing?.(unit, group) ?? 0;

/** Computes what the store lacks of the items. `later` counts the tokens of the work that follows them. */
export async function perform({ store, signal, progress }: RunContext, items: WorkItem[], later = 0): Promise<void> {
  progress.expect(tokensOf(items) + later);
  const meter = createMeter();
  for (const ofStage of groupBy(items, ({ stage }) => stage)) {
    const [{ stage }] = ofStage;
    progress.begin(stage.name, sum(ofStage.map(trialsOf)), sum(ofStage.map(probingOf)));
    for (const call of callsOf(ofStage)) {
      signal?.throwIfAborted();
      const [{ unit }] = call;
      const work: Work = { trials: 0, tokens: 0 };
      const variants: Variant[] = [];
      const found = await Promise.all(call.map((item) => Promise.all(keysOf(item).map((key) => store.read(key)))));
      for (const [place, item] of call.entries()) {
        const own = { trials: trialsOf(item), tokens: meter(item) - probingOf(item) };
        const missing = item.group.filter((_, index) => !found[place][index]);
        variants.push(...missing);
        progress.probes.skip(probingOf(item) - probingOf({ ...item, group: missing }));
        if (missing.length === 0) progress.skip(own);
        else Object.assign(work, { trials: work.trials + own.trials, tokens: work.tokens + own.tokens });
      }
      if (variants.length === 0) continue;
      const save: StageInput<Variant>['save'] = ({ key }, ...result) =>
        store.write([stage.scope, unit.digest, key], ...result);
      await progress.track(work, (onProgress) =>
        stage.compute({
          unit,
          variants,
          save,
          probes: progress.probes,
          options: { prefix: unit.prefix, onProgress, signal },
        }),
      );
    }
  }
}
