import { groupBy, sum } from '@locos/core';
import { runsOf } from '@locos/core/internal';
import {
  createMeter,
  fitTogether,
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

/** Computes what the store lacks of the items. `later` counts the tokens of the work that follows them. */
export async function perform({ store, signal, progress }: RunContext, items: WorkItem[], later = 0): Promise<void> {
  progress.expect(tokensOf(items) + later);
  const meter = createMeter();
  for (const ofStage of groupBy(items, ({ stage }) => stage)) {
    const [{ stage }] = ofStage;
    progress.begin(stage.name, sum(ofStage.map(({ unit }) => unit.trials.length || 1)));
    for (const call of callsOf(ofStage)) {
      signal?.throwIfAborted();
      const [{ unit }] = call;
      const work = { trials: 0, tokens: 0 };
      const variants: Variant[] = [];
      const read = ({ key }: Variant): Promise<unknown> => store.read([stage.scope, unit.digest, key]);
      const found = await Promise.all(call.map(({ group }) => Promise.all(group.map(read))));
      for (const [place, item] of call.entries()) {
        const own = { trials: unit.trials.length || 1, tokens: meter(item) };
        const stored = found[place];
        variants.push(...item.group.filter((_, index) => !stored[index]));
        if (stored.every(Boolean)) progress.skip(own);
        else Object.assign(work, { trials: work.trials + own.trials, tokens: work.tokens + own.tokens });
      }
      if (variants.length === 0) continue;
      const save: StageInput<Variant>['save'] = ({ key }, ...result) =>
        store.write([stage.scope, unit.digest, key], ...result);
      await progress.track(work, (onProgress) =>
        stage.compute({ unit, variants, save, options: { prefix: unit.prefix, onProgress, signal } }),
      );
    }
  }
}
