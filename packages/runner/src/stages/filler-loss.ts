import { mean, type Request } from '@locos/core';
import type { Work } from '../work/progress';
import type { Workbench } from '../work/workbench';
import type { Treatment } from './answer';

export const PASSAGE_TOKENS = 128;

/** Ordinary prose with nothing to look up. Every benchmark uses it, so that their losses can be compared. */
const PASSAGE = `Most rivers begin as rain that falls on high ground. Some of the water sinks into the soil, and the rest \
runs downhill in small streams that join one another as they go. Near its source a river is usually narrow and fast, \
and it can carry stones as well as sand. Further down, the land becomes flatter and the current slows, so the heavier \
material settles on the bottom. Over many years this builds a wide plain where crops grow well. For that reason people \
have always settled along the banks, although they have had to live with floods in wet seasons. At last the water \
reaches the sea, where the sun warms it and lifts it back into the air. Clouds form, the wind carries them inland, and \
the whole journey starts again.`;

/** Each treatment's loss in nats a token, by key. It tells a model that has lost retrieval from one that is broken. */
export async function fillerLosses(
  { model, store, progress, signal }: Workbench,
  treatments: Treatment[],
): Promise<Map<string, number>> {
  const { lead, text } = model.tokenizer.frame(PASSAGE);
  const passage = lead
    .concat((await model.tokenizer.encode(text)).tokens)
    .slice(0, Math.min(PASSAGE_TOKENS, model.shape.context));
  const keyOf = ({ key }: Treatment): unknown => ['filler', passage, key];
  const losses = new Map<string, number>();
  for (const treatment of treatments) {
    const stored = await store.read<number>(keyOf(treatment));
    if (stored) losses.set(treatment.key, stored.facts);
  }
  const missing = treatments.filter(({ key }) => !losses.has(key));
  const work = (count: number): Work => ({ trials: count, tokens: count * PASSAGE_TOKENS });
  progress.begin('filler loss', work(treatments.length));
  progress.skip(work(losses.size));
  if (missing.length === 0) return losses;

  const requests = missing.map(
    (treatment): Request => ({
      tokens: passage.slice(0, 1),
      continuation: { kind: 'forced', tokens: passage.slice(1) },
      interventions: treatment.interventions?.({ evidence: [] }),
    }),
  );
  await progress.track(work(missing.length), async (onProgress) => {
    for await (const { index, steps } of model.run(requests, { onProgress, signal })) {
      const { facts } = await store.write(keyOf(missing[index]), -mean(steps.map(({ logProb }) => logProb)));
      losses.set(missing[index].key, facts);
    }
  });
  return losses;
}
