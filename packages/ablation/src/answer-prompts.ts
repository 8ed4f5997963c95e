import { type Continuation, type Model, type Request, type RunOptions, sum } from '@locos/core';

export interface AskedPrompt extends Pick<Request, 'tokens' | 'interventions'> {
  continuation: Continuation;
  /** Answers, as tokens, whose log-probabilities are wanted. */
  candidates: readonly (readonly number[])[];
}

export interface PromptAnswer {
  output: string;
  tokens: number[];
  /** Of each candidate. */
  logProbs: number[];
}

/** Answers each prompt under its interventions, and scores its candidates. Yields its place as soon as it has both. */
export async function* answerPrompts(
  model: Model,
  prompts: readonly AskedPrompt[],
  options: RunOptions,
): AsyncGenerator<[place: number, answer: PromptAnswer]> {
  const requests = prompts.flatMap(({ candidates, continuation, ...common }, place) => {
    // A candidate can be longer than the room that the context leaves.
    const room = model.shape.context + 1 - common.tokens.length;
    const forced = candidates.map((tokens): Continuation => ({ kind: 'forced', tokens: tokens.slice(0, room) }));
    return [continuation, ...forced].map((each, index) => ({
      request: { ...common, continuation: each },
      place,
      candidate: index - 1,
    }));
  });
  const answers = prompts.map((): PromptAnswer => ({ output: '', tokens: [], logProbs: [] }));
  const awaited = prompts.map(({ candidates }) => 1 + candidates.length);
  for await (const { index, steps, text } of model.run(
    requests.map(({ request }) => request),
    options,
  )) {
    const { place, candidate } = requests[index];
    const answer = answers[place];
    if (candidate < 0) Object.assign(answer, { output: text.trim(), tokens: steps.map(({ token }) => token) });
    else answer.logProbs[candidate] = sum(steps.map(({ logProb }) => logProb));
    if (--awaited[place] === 0) yield [place, answer];
  }
}
