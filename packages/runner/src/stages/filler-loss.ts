import { hashOf, mean, type Request } from '@locos/core';
import type { Stage, Workbench } from '../work/stage';
import type { UnitKey } from '../work/unit-store';
import type { Treatment } from './treatments';

export const PASSAGE_TOKENS = 128;

/** Ordinary prose with nothing to look up. Every benchmark uses it, so that their losses can be compared. */
const PASSAGE = `Most rivers begin as rain that falls on high ground. Some of the water sinks into the soil, and the rest \
runs downhill in small streams that join one another as they go. Near its source a river is usually narrow and fast, \
and it can carry stones as well as sand. Further down, the land becomes flatter and the current slows, so the heavier \
material settles on the bottom. Over many years this builds a wide plain where crops grow well. For that reason people \
have always settled along the banks, although they have had to live with floods in wet seasons. At last the water \
reaches the sea, where the sun warms it and lifts it back into the air. Clouds form, the wind carries them inland, and \
the whole journey starts again.`;

const SCOPE = 'filler';
const DIGEST = hashOf(PASSAGE, PASSAGE_TOKENS);
const TOGETHER = 16;

export const fillerLossKey = (treatment: string): UnitKey => [SCOPE, DIGEST, treatment];

/** Stores each treatment's loss in nats a token. It tells a model that has lost retrieval from one that is broken. */
export function fillerLossStage({ model }: Workbench, treatments: Treatment[]): Stage<Treatment> {
  return {
    name: 'filler loss',
    scope: SCOPE,
    units: [{ trials: [], prefix: [], digest: DIGEST, tokens: PASSAGE_TOKENS, prefixTokens: 0 }],
    groups: treatments.map((treatment) => [treatment]),
    passes: 1,
    fit: ({ length }) => length <= TOGETHER,
    async compute({ variants, options, save }) {
      const { lead, text } = model.tokenizer.frame(PASSAGE);
      const passage = lead
        .concat((await model.tokenizer.encode(text)).tokens)
        .slice(0, Math.min(PASSAGE_TOKENS, model.shape.context));
      const requests = variants.map(
        async ({ prepare }): Promise<Request> => ({
          tokens: passage.slice(0, 1),
          continuation: { kind: 'forced', tokens: passage.slice(1) },
          interventions: (await prepare?.())?.({ evidence: [] }),
        }),
      );
      for await (const { index, steps } of model.run(await Promise.all(requests), options)) {
        await save(variants[index], -mean(steps.map(({ logProb }) => logProb)));
      }
    },
  };
}
