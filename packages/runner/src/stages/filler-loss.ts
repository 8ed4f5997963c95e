import { mean, type Request } from '@locos/core';
import { PASSAGE, PASSAGE_DIGEST, PASSAGE_TOKENS } from '../manifest/passage';
import type { Unit } from '../plan/units';
import { FILLER_SCOPE } from '../store/keys';
import type { RunContext, Stage } from '../work/stage';
import type { Condition } from './conditions';

const TOGETHER = 16;

export const PASSAGE_UNIT: Unit = {
  trials: [],
  prefix: [],
  digest: PASSAGE_DIGEST,
  tokens: PASSAGE_TOKENS,
  prefixTokens: 0,
};

/** Stores each condition's loss in nats a token. It tells a model that has lost retrieval from one that is broken. */
export function fillerLossStage({ model }: RunContext, conditions: Condition[]): Stage<Condition> {
  return {
    name: 'filler loss',
    scope: FILLER_SCOPE,
    units: [PASSAGE_UNIT],
    groups: conditions.map((condition) => [condition]),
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
          interventions: (await prepare?.())?.({ spans: { evidence: [] }, length: 1 }),
        }),
      );
      for await (const { index, steps } of model.run(await Promise.all(requests), options)) {
        await save(variants[index], -mean(steps.map(({ logProb }) => logProb)));
      }
    },
  };
}
