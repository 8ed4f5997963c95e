import { isDeepStrictEqual } from 'node:util';
import {
  type AblationEngine,
  allHeads,
  checkIntervention,
  formatHead,
  type Head,
  type Intervention,
  mapOutcomes,
  type Trial,
} from '@locos/core';
import { type CheckSettings, conform, must } from './rules';
import { createScene, PLANTED } from './scene';

export interface AblationCheckSettings extends CheckSettings {
  /** Also require that ablating the one head which retrieves takes the answer away. */
  silences?: boolean;
}

/** Runs an ablation engine on the scripted model, and rejects with the first rule that it breaks. */
export function checkAblation<Options>(
  engine: AblationEngine<Options>,
  settings: AblationCheckSettings = {},
): Promise<void> {
  return conform('ablation', engine, settings.options, async (options) => {
    const { model, trials } = await createScene();
    const { shape } = model;
    const meanOf = (): Float32Array => {
      must(engine.calibration, 'declare a `calibration` site to call `meanOf`');
      return new Float32Array(shape.headDim).fill(0.5);
    };

    async function answers(trial: Trial, heads: Head[]): Promise<boolean> {
      const plan = (): Intervention[] =>
        engine.interventions({ heads, shape, meanOf, spans: trial.spans, length: trial.tokens.length, options });
      const interventions = plan();
      must(Array.isArray(interventions), 'return a list of interventions');
      for (const change of interventions) checkIntervention(change, shape);
      const given = heads.map(formatHead);
      must(
        interventions.every(({ layer, heads }) => heads.every((head) => given.includes(formatHead({ layer, head })))),
        'change only the heads that it is given',
      );
      must(isDeepStrictEqual(interventions, plan()), 'give the same interventions each time');
      const continuation = { kind: 'greedy', ...trial.item.decoding } as const;
      const [text] = await mapOutcomes(
        model,
        [{ tokens: trial.tokens, interventions, continuation }],
        ({ text }) => text,
      );
      return text === trial.gold.text;
    }

    const others = allHeads(shape).filter((head) => formatHead(head) !== formatHead(PLANTED));
    for (const trial of trials) {
      must(await answers(trial, others), 'leave the answer alone when it ablates heads that do nothing');
      const survives = await answers(trial, [PLANTED]);
      must(!(settings.silences && survives), 'take the answer away when it ablates the planted head');
    }
  });
}
