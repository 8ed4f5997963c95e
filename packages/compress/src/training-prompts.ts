import type { StreamingOptions } from '@locos/ablation';
import { droppedKeys } from '@locos/ablation/internal';
import {
  type EffectTap,
  MOST_GRADIENT_POSITIONS,
  type Model,
  type Outcome,
  questionStart,
  type Request,
  range,
  type Trial,
} from '@locos/core';
import { commonPrefixLength } from '@locos/core/internal';
import type { Unit } from '@locos/runner/internal';

/** A prompt with its gold answer forced, and the tap that gives the gradient at every head's gate. */
export interface TrainingPrompt {
  request: Request;
  prefix: readonly number[];
  tap: EffectTap;
}

/** Undefined for a prompt that is too short for any of it to be dropped. */
function trainingPrompt(
  { tokens, spans, gold }: Trial,
  prefix: readonly number[],
  options: StreamingOptions,
): TrainingPrompt | undefined {
  const prompt = { spans, length: tokens.length };
  const dropped = droppedKeys(prompt, options);
  const steps = gold.tokens.map((token, step) => ({ position: tokens.length - 1 + step, token }));
  const end = tokens.length - 1 + steps.length;
  const positions = range(Math.max(questionStart(prompt), end - MOST_GRADIENT_POSITIONS), end);
  return (
    dropped && {
      request: {
        tokens,
        continuation: { kind: 'forced', tokens: gold.tokens },
        watch: { sites: ['effect'], from: positions[0] },
      },
      prefix,
      tap: { site: 'effect', target: { kind: 'logProb', steps }, positions, hide: [dropped] },
    }
  );
}

export function trainingPrompts(units: Unit[], options: StreamingOptions): TrainingPrompt[] {
  return units.flatMap(({ trials, prefix }) =>
    trials.flatMap(({ build }) => trainingPrompt(build(), prefix, options) ?? []),
  );
}

async function prefill(model: Model, { request, prefix }: TrainingPrompt, signal?: AbortSignal): Promise<Outcome> {
  return (await Array.fromAsync(model.run([request], { prefix, signal })))[0];
}

/** Prefills the prompts whose caches fit in `room` bytes, and holds them. Any other is computed again whenever it is asked for. */
export async function holdCaches(
  model: Model,
  prompts: TrainingPrompt[],
  { room, signal, onProgress }: { room: number; signal?: AbortSignal; onProgress(done: number, total: number): void },
): Promise<(prompt: TrainingPrompt) => Promise<Outcome>> {
  const { layers, kvHeads, headDim } = model.shape;
  let tokensLeft = room / (2 * layers * kvHeads * headDim * (model.precision === 'bf16' ? 2 : 4));
  const fitting: [prompt: TrainingPrompt, tokens: number][] = [];
  let [prefixInHand, reached, done]: [readonly number[] | undefined, number, number] = [undefined, 0, 0];
  for (const prompt of prompts) {
    const {
      prefix,
      request: { tokens },
    } = prompt;
    const shared = commonPrefixLength(tokens, prefix);
    if (prefix !== prefixInHand) [prefixInHand, reached] = [prefix, 0];
    const own = tokens.length - Math.min(shared, reached);
    reached = Math.max(reached, shared);
    tokensLeft -= own;
    if (tokensLeft < 0) break;
    fitting.push([prompt, own]);
  }

  const total = fitting.reduce((tokens, [, own]) => tokens + own, 0);
  const held = new Map<TrainingPrompt, Outcome>();
  for (const [prompt, own] of fitting) {
    onProgress(done, total);
    held.set(prompt, await prefill(model, prompt, signal));
    done += own;
  }
  return async (prompt) => held.get(prompt) ?? prefill(model, prompt, signal);
}
