import {
  type AblationContext,
  type Head,
  type Intervention,
  type ModelShape,
  questionStart,
  spansContain,
  type Trial,
} from '@locos/core';
import { uniqueBy } from '@locos/core/internal';
import type { SweepManifest } from '../manifest/manifest';
import type { PlannedSweep } from '../plan/plan';
import { checkInterventions } from '../plugins/check-results';
import { ablationKey, NO_NEEDLE_KEY, UNABLATED_KEY } from '../store/keys';
import type { RunContext, Variant } from '../work/stage';
import { readMeans } from './calibrate';

type Prompt = Pick<AblationContext, 'spans' | 'length'>;

/** One way of running the benchmark. */
export interface Condition extends Variant {
  /** The lowest layer that it changes. */
  firstLayer?: number;
  /** Whether it changes nothing before the question. */
  fromQuestion?: boolean;
  prompt?(trial: Trial): readonly number[];
  /** Resolves to what gives the interventions for a prompt. */
  prepare?(): Promise<(prompt: Prompt) => Intervention[]>;
}

export const UNABLATED: Condition = { key: UNABLATED_KEY };

export const NO_NEEDLE: Condition = {
  key: NO_NEEDLE_KEY,
  prompt({ tokens, spans }) {
    const rest = tokens.filter((_, position) => !spansContain(spans.evidence, position));
    return rest.length > 0 ? rest : tokens.slice(-1);
  },
};

/** Changes nothing, but cuts the prompt at its question. Every condition then has that cut, whichever others it runs with. */
function cutAtQuestion(prompt: Prompt, { layers }: ModelShape): Intervention[] {
  const from = questionStart(prompt);
  return from > 0 ? [{ site: 'scores', layer: layers - 1, heads: [0], from, block: [0, 0] }] : [];
}

/** The distinct ablations. Those that leave the same lower layers alone come together, since they share that work. */
export function ablations(
  context: RunContext,
  { engine, calibration }: PlannedSweep,
  manifest: SweepManifest,
  sets: Head[][],
): Condition[] {
  const { plugin, options } = engine;
  const { shape } = context.model;
  const uncalibrated = (): never => {
    throw new TypeError('It asks for means, but declares no calibration site.');
  };
  let means: ReturnType<typeof readMeans> | undefined;
  const firstLayer = (heads: Head[]): number => Math.min(...heads.map(({ layer }) => layer));
  const ordered = sets.toSorted((a, b) => firstLayer(b) - firstLayer(a));
  return uniqueBy(ordered, (heads) => ablationKey(manifest, heads)).map((heads) => ({
    key: ablationKey(manifest, heads),
    firstLayer: firstLayer(heads),
    fromQuestion: manifest.fromQuestion,
    async prepare() {
      means ??= calibration && readMeans(context, calibration);
      const meanOf = (await means) ?? uncalibrated;
      return (prompt) => [
        ...checkInterventions(plugin.interventions({ ...prompt, heads, shape, meanOf, options }), plugin, shape),
        ...(manifest.fromQuestion ? cutAtQuestion(prompt, shape) : []),
      ];
    },
  }));
}
