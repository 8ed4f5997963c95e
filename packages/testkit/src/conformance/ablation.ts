import { isDeepStrictEqual } from 'node:util';
import {
  type AblationEngine,
  allHeads,
  formatHead,
  type Head,
  type Intervention,
  mapOutcomes,
  type Trial,
} from '@locos/core';
import { type CheckSettings, conform, isFiniteArray, isPosition, must } from './rules';
import { createScene, PLANTED } from './scene';

export interface AblationCheckSettings extends CheckSettings {
  /** Also require that ablating the one head which retrieves takes the answer away. */
  silences?: boolean;
}

function checkIntervention(change: Intervention, chosen: readonly Head[], { tokens }: Trial, headDim: number): void {
  const { layer, heads, from } = change;
  const allowed = chosen.map(formatHead);
  must(
    heads.every((head) => allowed.includes(formatHead({ layer, head }))),
    'change only the heads that it is given',
  );
  must(isPosition(from, 0, tokens.length), 'start at a position of the prompt');
  if (change.site === 'scores') {
    const [start, end] = change.block;
    must(isPosition(start, 0, end) && isPosition(end, start, from), 'block only keys that lie before `from`');
    return;
  }
  must(change.site === 'q' || change.site === 'z', 'intervene at q, z or scores');
  const [values, width] = ['vector' in change.put ? change.put.vector : change.put.recording, heads.length * headDim];
  const positions = 'vector' in change.put ? 1 : Math.floor(values.length / width);
  must(isFiniteArray(values, positions * width), 'put a Float32Array with `headDim` finite numbers for each head');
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
      const plan = (): Intervention[] => engine.interventions({ heads, shape, meanOf, spans: trial.spans, options });
      const interventions = plan();
      must(Array.isArray(interventions), 'return a list of interventions');
      for (const change of interventions) checkIntervention(change, heads, trial, shape.headDim);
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
