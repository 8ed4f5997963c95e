import { promptMeans } from '@locos/ablation';
import { addUp, type Head } from '@locos/core';
import { workOf } from '../work/progress';
import type { Unit } from '../work/units';
import type { Workbench } from '../work/workbench';

/** Each head's mean at `site` on the unablated model: over each prompt's tokens, then over the prompts. */
export async function calibrate(
  bench: Workbench,
  site: 'q' | 'z',
  units: Unit[],
): Promise<(head: Head) => Float32Array> {
  const { model, store, progress, signal } = bench;
  const totals: Float32Array[] = [];
  progress.begin('calibrate', workOf(units));
  for (const unit of units) {
    const key = ['calibrate', unit.digest, site];
    let stored = await store.read(key);
    if (stored) {
      progress.skip(workOf([unit]));
    } else {
      const prompts = unit.trials.map(({ build }) => build().tokens);
      const means = await progress.track(workOf([unit]), (onProgress) =>
        promptMeans(model, site, prompts, { onProgress, signal }),
      );
      stored = await store.write(key, null, Float32Array.from(addUp(means)));
    }
    totals.push(stored.values);
  }
  const prompts = workOf(units).trials;
  const means = Float32Array.from(addUp(totals), (total) => total / prompts);
  const { heads, headDim } = model.shape;
  return ({ layer, head }) => means.slice((layer * heads + head) * headDim, (layer * heads + head + 1) * headDim);
}
