import type { Head } from '../heads';
import type { Spans } from './benchmark';
import type { Intervention, ModelShape } from './model';
import { type Definition, definePlugin, type Plugin } from './plugin';

export interface AblationContext<Options = unknown> {
  heads: readonly Head[];
  shape: ModelShape;
  /** A head's mean at the engine's `calibration` site. */
  meanOf(head: Head): Float32Array;
  /** Of the prompt about to be run. */
  spans: Spans;
  options: Options;
}

export interface AblationEngine<Options = unknown> extends Plugin<'ablation', Options> {
  /** The site to average on the unablated model: over each calibration prompt's tokens, then over the prompts. */
  calibration?: 'q' | 'z';
  interventions(context: AblationContext<Options>): Intervention[];
}

export function defineAblation<Options>(definition: Definition<AblationEngine<Options>>): AblationEngine<Options> {
  return definePlugin('ablation', definition);
}
