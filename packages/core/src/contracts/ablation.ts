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
  /** The prompt's tokens. */
  length: number;
  options: Options;
}

export interface AblationEngine<Options = unknown> extends Plugin<'ablation', Options> {
  /** The site to average on the unablated model: over each calibration prompt's tokens, then over the prompts. */
  calibration?: 'q' | 'z';
  /** Whether it is about the cache, which a KV group's heads share. Rankings, k and the controls then go by whole groups. */
  byGroup?: boolean;
  /** Whether it changes nothing before `questionStart`. All of a sweep's conditions then share one prefill. */
  fromQuestion?: boolean;
  interventions(context: AblationContext<Options>): Intervention[];
}

export function defineAblation<Options>(definition: Definition<AblationEngine<Options>>): AblationEngine<Options> {
  return definePlugin('ablation', definition);
}

/** Where a prompt's context ends: at its last question or, with none, at its last token. */
export function questionStart({ spans, length }: Pick<AblationContext, 'spans' | 'length'>): number {
  return spans.question?.at(-1)?.[0] ?? length - 1;
}
