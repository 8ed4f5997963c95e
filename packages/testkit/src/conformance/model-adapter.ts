import { isDeepStrictEqual } from 'node:util';
import { type Model, type ModelAdapter, mapOutcomes, type Request, type Step } from '@locos/core';
import { checkInterventions } from './model-interventions';
import { checkTaps } from './model-taps';
import { type CheckSettings, conform, isClose, must } from './rules';

export interface AdapterCheckSettings extends CheckSettings {
  /** A small model, as the setting `model` would name it. */
  model: string;
}

const TEXT = 'Mira lives by the Louvre. Who has been to Paris?';

function agree(a: Step[], b: Step[]): boolean {
  return (
    a.length === b.length &&
    a.every(({ token, logProb }, at) => token === b[at].token && isClose(logProb, b[at].logProb))
  );
}

async function checkDecoding(model: Model, tokens: number[]): Promise<void> {
  const stepsOf = (...requests: Request[]): Promise<Step[][]> => mapOutcomes(model, requests, ({ steps }) => steps);
  const force = (prompt: number[], output: number[]): Request => ({
    tokens: prompt,
    continuation: { kind: 'forced', tokens: output },
  });
  const greedy = { kind: 'greedy', maxTokens: 3, stop: 'turn' } as const;
  const forced = force(tokens, tokens.slice(0, 2));

  const [alone] = await stepsOf(forced);
  must(
    isDeepStrictEqual(
      alone?.map(({ position, token }) => [position, token]),
      [
        [tokens.length - 1, tokens[0]],
        [tokens.length, tokens[1]],
      ],
    ),
    "give a step for each forced token, from the position of the prompt's last token on",
  );
  must(
    alone.every(({ logProb }) => Number.isFinite(logProb) && logProb <= 0),
    'give finite log-probabilities',
  );
  const [free, shared] = await stepsOf(
    { tokens, continuation: greedy },
    forced,
    force(tokens.slice(0, -2), [tokens[0]]),
  );
  must(free && shared && agree(shared, alone), 'give each request its own index and result, whatever runs beside it');
  must(free.length <= greedy.maxTokens, 'stop at `maxTokens`');
  const [drafted] = await stepsOf({ tokens, continuation: { ...greedy, draft: tokens.slice(0, 2) } });
  must(agree(drafted, free), 'give the same output with a draft as without');
  if (free.length === 0) return;
  const [again] = await stepsOf(
    force(
      tokens,
      free.map(({ token }) => token),
    ),
  );
  must(agree(again, free), 'give a token the same probability whether it is chosen or forced');
}

async function checkLogits(model: Model, tokens: number[]): Promise<void> {
  const logits = tokens.slice(0, 2);
  const requests = logits.map(
    (token): Request => ({ tokens, logits, continuation: { kind: 'forced', tokens: [token] } }),
  );
  const [first, second] = await mapOutcomes(model, requests, ({ steps }) => steps[0]);
  must(first.logProb < 0 || second.logProb < 0, 'give log-probabilities that are not all 0');
  must(
    first.logits.length === logits.length && isClose(first.logits[0] - first.logits[1], first.logProb - second.logProb),
    'give the `logits` asked for, which differ as their log-probabilities do',
  );
}

/** Opens and runs a model through an adapter, and rejects with the first rule that it breaks. */
export function checkModelAdapter<Options>(
  adapter: ModelAdapter<Options>,
  settings: AdapterCheckSettings,
): Promise<void> {
  return conform('model', adapter, settings.options, async (options) => {
    // The tolerance is fp32's: in bf16, a prompt that is cut into other blocks rounds differently.
    const handle = await adapter.open({ model: settings.model, precision: 'fp32' }, options);
    const { tokens, offsets } = await handle.tokenizer.encode(TEXT, { continues: true });
    must(handle.tokenizer.decode(tokens) === TEXT, 'decode what it encodes');
    must(offsets.length === tokens.length && offsets.at(-1)?.[1] === TEXT.length, 'give the offsets of every token');

    const model = await handle.load({ longestSequence: tokens.length + 8 });
    try {
      must(isDeepStrictEqual(model.shape, handle.shape), 'give the same shape before and after loading');
      must(model.shape.windows.length === model.shape.layers, 'give a window, or null, for each layer');
      const { weights, config, tokenizer, template, engine } = model.fingerprints;
      must([weights, config, tokenizer, template, engine].every(Boolean), 'give all five fingerprints');
      await checkDecoding(model, tokens);
      await checkLogits(model, tokens);
      await checkTaps(model, tokens);
      await checkInterventions(model, tokens);
      const aborted = mapOutcomes(model, [{ tokens }], () => {}, { signal: AbortSignal.abort() });
      must(
        await aborted.then(
          () => false,
          () => true,
        ),
        'stop when its signal is aborted',
      );
    } finally {
      await model.close();
    }
  });
}
