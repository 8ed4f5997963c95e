import { meansByHead, promptMeans } from '@locos/ablation/internal';
import { addUp, type Head, sum } from '@locos/core';
import { addInto } from '@locos/core/internal';
import type { Unit } from '../plan/units';
import { CALIBRATION_SCOPE } from '../store/keys';
import type { RunContext, Stage } from '../work/stage';

/** Stores, for each unit, the sum over its prompts of each head's mean at `site` on the unablated model. */
export function calibrationStage({ model }: RunContext, site: 'q' | 'z', units: Unit[]): Stage {
  return {
    name: 'calibrate',
    scope: CALIBRATION_SCOPE,
    // Every position is watched, so no prefix is kept.
    units: units.map((unit) => ({ ...unit, prefix: [] })),
    groups: [[{ key: site }]],
    passes: 1,
    async compute({ unit, variants: [variant], options, save }) {
      const means = await promptMeans(
        model,
        site,
        unit.trials.map(({ build }) => build().tokens),
        options,
      );
      await save(variant, null, Float32Array.from(addUp(means)));
    },
  };
}

/** Each head's mean: over each prompt's tokens, then over the prompts. */
export async function readMeans(
  { model, store }: RunContext,
  site: 'q' | 'z',
  units: Unit[],
): Promise<(head: Head) => Float32Array> {
  const { layers, heads, headDim } = model.shape;
  const totals = new Float64Array(layers * heads * headDim);
  for (const { digest } of units) addInto(totals, (await store.require([CALIBRATION_SCOPE, digest, site])).values);
  const prompts = sum(units.map(({ trials }) => trials.length));
  const means = Float32Array.from(totals, (total) => total / prompts);
  return meansByHead(means, model.shape);
}
