import {
  addUp,
  type Explanation,
  type Model,
  type ModelHandle,
  mapOutcomes,
  type Outcome,
  type Request,
  type RunOptions,
  rankHeads,
  serves,
  sum,
  userError,
} from '@locos/core';
import { decodedSpans } from '@locos/core/internal';
import { askAblated } from './ask-ablated';
import { scoreHeads, shadeByEffect, shadeTokens } from './attribute';
import { buildPrompt, type Prompt } from './prompt';
import type { ExplainSettings } from './settings';

const DEFAULTS = { top: 10, maxNewTokens: 50 };

async function describe(
  model: Model,
  prompt: Prompt,
  outcome: Outcome,
  { question, top = DEFAULTS.top, onProgress, signal }: ExplainSettings,
): Promise<Omit<Explanation, 'ablations'>> {
  const { steps, text } = outcome;
  if (text.trim() === '')
    throw userError(
      'no-result',
      'The model gave an empty answer, so there is nothing to explain. Reword the question.',
    );
  const scores = await scoreHeads(model, prompt, outcome);
  const best = rankHeads(scores)
    .slice(0, top)
    .filter(({ score }) => score > 0);
  const { bySteps, byHeads } = await shadeTokens(model, prompt, outcome, best, (done) => {
    signal?.throwIfAborted();
    onProgress?.('attribute', done, steps.length);
  });
  const effects = serves(model, 'keyEffect') ? await shadeByEffect(model, prompt, outcome, best) : undefined;
  const contribution = addUp(bySteps.map((shading) => shading.contribution));
  const attention = addUp(bySteps.map((shading) => shading.attention));
  const said = steps.map(({ token }) => token);
  const decoded = model.tokenizer.decode(said);
  return {
    model: model.name,
    grid: { layers: model.shape.layers, heads: model.shape.heads },
    question: question.trim(),
    answer: text.trim(),
    logProb: sum(steps.map(({ logProb }) => logProb)),
    steps: decodedSpans(said, model.tokenizer).map(({ span }, step) => ({
      text: decoded.slice(...span),
      shading: bySteps[step],
    })),
    tokens: prompt.pieces.map((piece, place) => ({
      text: piece.text,
      contribution: contribution[place] / steps.length,
      attention: attention[place] / steps.length,
      ...(effects && { effect: effects.ofAll[place] }),
    })),
    scores,
    heads: best.map((head, place) => ({ ...head, shading: { ...byHeads[place], effect: effects?.byHeads[place] } })),
  };
}

/** Answers one question about a text, and says which heads wrote the answer from which tokens. It prints nothing. */
export async function explain(handle: ModelHandle, settings: ExplainSettings): Promise<Explanation> {
  const { maxNewTokens: maxTokens = DEFAULTS.maxNewTokens, ablation, onProgress, signal } = settings;
  const prompt = await buildPrompt(handle, { ...settings, maxNewTokens: maxTokens });
  const { tokens } = prompt;
  const stage = (name: string): RunOptions => {
    onProgress?.(name, 0, tokens.length);
    return { signal, onProgress: (share) => onProgress?.(name, share * tokens.length, tokens.length) };
  };
  await using held = new AsyncDisposableStack();
  const model = held.adopt(await handle.load({ longestSequence: tokens.length + maxTokens - 1 }), (one) => one.close());

  const request: Request = {
    tokens,
    continuation: { kind: 'greedy', maxTokens, stop: 'line' },
    watch: {
      sites: (['contribution', 'pattern', 'keyEffect'] as const).filter((site) => serves(model, site)),
      from: tokens.length - 1,
    },
  };
  const [{ said, found }] = await mapOutcomes(
    model,
    [request],
    async (outcome) => ({
      said: outcome.steps.map(({ token }) => token),
      found: await describe(model, prompt, outcome, settings),
    }),
    stage('answer'),
  );
  const ablates = ablation && found.heads.length > 0;
  const ablations = ablates
    ? await askAblated(model, { prompt, maxTokens, said, top: found.heads, ablation, stage })
    : [];
  return { ...found, ablations };
}
