import { range } from '@locos/core';
import { countHeadSets } from '../manifest/head-sets';
import type { Study } from '../plan/plan';
import type { Cost } from '../work/stage';
import { PASSAGE_UNIT } from './filler-loss';

/** What the sweeps will cost. Their work cannot be listed before the heads are scored, but it can be counted. */
export function estimateSweeps({ evaluations }: Study): Cost[] {
  return evaluations.flatMap(({ units, manifest: { sweep } }) =>
    [units, [PASSAGE_UNIT]].flatMap((ofStage) => {
      const stage = { units: ofStage, groups: range(0, sweep ? countHeadSets(sweep) : 0).map(() => []) };
      return ofStage.flatMap((unit) => stage.groups.map((group) => ({ stage, unit, group })));
    }),
  );
}
