import {
  ACTIVATION_SITES,
  checkIntervention,
  type ModelShape,
  type Request,
  type Span,
  UserError,
  userError,
} from '@locos/core';
import { checkSite } from './check-tap';

/** How many tokens a request may add to its prompt. */
export function outputLimit({ continuation }: Request): number {
  if (!continuation) return 0;
  return continuation.kind === 'forced' ? continuation.tokens.length : continuation.maxTokens;
}

/** The forced tokens, or the draft. */
export function proposedOutput({ continuation }: Request): readonly number[] {
  return (continuation?.kind === 'forced' ? continuation.tokens : continuation?.draft) ?? [];
}

export function checkRequest(request: Request, shape: ModelShape): void {
  const { tokens, interventions = [], logits = [], means } = request;
  if (tokens.length === 0) throw new UserError('A prompt has no tokens. Give it at least one.');
  if (tokens.length + outputLimit(request) - 1 > shape.context) {
    throw userError(
      'too-large',
      `A prompt of ${tokens.length} tokens and its output do not fit the model's context of ${shape.context}. Shorten it.`,
    );
  }
  for (const list of [tokens, proposedOutput(request), logits]) {
    const unknown = list.find((token) => !(Number.isInteger(token) && token >= 0 && token < shape.vocabulary));
    if (unknown !== undefined) {
      throw new UserError(`Token ${unknown} is not among the model's ${shape.vocabulary}. Use this model's tokenizer.`);
    }
  }
  for (const site of request.watch?.sites ?? []) checkSite(site);
  const isInPrompt = (span: Span): boolean =>
    span.every(Number.isInteger) && span[0] >= 0 && span[0] < span[1] && span[1] <= tokens.length;
  if (means && !(ACTIVATION_SITES.includes(means.site) && means.spans.every(isInPrompt)))
    throw new RangeError(
      `Means need spans of the prompt that are not empty, and one of ${ACTIVATION_SITES.join(', ')}.`,
    );
  for (const change of interventions) checkIntervention(change, shape);
}
