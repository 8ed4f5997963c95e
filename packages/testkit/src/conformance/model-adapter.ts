import { isDeepStrictEqual } from 'node:util';
import {
  ACTIVATION_SITES,
  allHeads,
  createReading,
  type KeyReduction,
  type Model,
  type ModelAdapter,
  mapOutcomes,
  type Request,
  type Step,
  type Tap,
} from '@locos/core';
import { type CheckSettings, conform, isFiniteArray, must } from './rules';

export interface AdapterCheckSettings extends CheckSettings {
  /** A small model, as `--model` would name it. */
  model: string;
}

const TEXT = 'Mira lives by the Louvre. Who has been to Paris?';
const TOLERANCE = 1e-3;

function isClose(a: number, b: number): boolean {
  return Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(b));
}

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

async function checkTaps(model: Model, tokens: number[]): Promise<void> {
  const { shape } = model;
  const positions = [tokens.length - 1];
  const keys: KeyReduction = { kind: 'sum', groups: [[[0, Infinity]]] };
  const direction = model.unembed(tokens[0]);
  must(isFiniteArray(direction, shape.hidden), 'give `hidden` finite numbers from `unembed`');
  const taps: Tap[] = [
    { site: 'pattern', positions, keys },
    { site: 'contribution', positions, keys, directions: [Array(shape.layers).fill(direction)] },
    ...ACTIVATION_SITES.map((site) => ({ site, positions })),
  ];
  const watched: Request = { tokens, watch: { sites: taps.map(({ site }) => site), from: positions[0] } };
  const [readings] = await mapOutcomes(model, [watched], ({ read }) => read(taps));
  for (const [index, tap] of taps.entries()) {
    const { length } = createReading(tap, shape).values;
    must(isFiniteArray(readings[index]?.values, length), `fill a \`createReading\` for the tap "${tap.site}"`);
  }
  must(
    allHeads(shape).every((head) => isClose(readings[0].value(0, head), 1)),
    "make each head's attention add up to 1",
  );

  const head = { layer: 0, head: shape.heads - 1 };
  const vector = new Float32Array(shape.headDim).fill(0.25);
  const changed: Request = {
    ...watched,
    interventions: [{ site: 'z', layer: 0, heads: [head.head], from: 0, put: { vector } }],
  };
  const [put, plain] = await mapOutcomes(model, [changed, watched], async ({ read }) =>
    (await read([{ site: 'z', positions }]))[0].value(0, head),
  );
  must(isClose(put, vector[0]), "replace a head's output when an intervention says so");
  const before = readings[taps.findIndex(({ site }) => site === 'z')].value(0, head);
  must(isClose(plain, before), 'keep an intervention to its own request');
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
      await checkTaps(model, tokens);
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
