import {
  type Model,
  type ModelHandle,
  type ModelOutline,
  type RunOptions,
  range,
  UserError,
  userError,
} from '@locos/core';
import { addInto, chunks, concatRows } from '@locos/core/internal';
import { writeLens } from './lens-file';
import { RidgeRegression } from './ridge';

const PASSAGE_TOKENS = 512;
/** No tokenizer averages more, so no more of a long text is encoded. */
const CHARACTERS_A_TOKEN = 16;

export interface LensFit extends Pick<RunOptions, 'signal'> {
  model: ModelHandle;
  text: string;
  out: string;
  /** The most to use. By default, four times the width of the residual stream. */
  tokens?: number;
  ridge?: number;
  /** In tokens. */
  onProgress?(done: number, total: number): void;
}

export type Fitting = Omit<LensFit, 'model'>;

const passageLength = ({ shape }: ModelOutline): number => Math.min(PASSAGE_TOKENS, shape.context);

/** The text as prompts, and how many of its tokens they hold. */
async function passagesOf(model: ModelOutline, fit: Fitting): Promise<{ passages: number[][]; count: number }> {
  const { hidden } = model.shape;
  const { tokens: most = 4 * hidden } = fit;
  const { lead, text } = model.tokenizer.frame(fit.text.slice(0, most * CHARACTERS_A_TOKEN));
  const tokens = (await model.tokenizer.encode(text)).tokens.slice(0, most);
  if (tokens.length < hidden) {
    throw new UserError(
      `A lens of ${model.name} needs at least ${hidden} tokens, and has ${tokens.length}. Use more text.`,
    );
  }
  const passages = chunks(tokens, passageLength(model) - lead.length).map((passage) => lead.concat(passage));
  return { passages, count: tokens.length };
}

/** `fitLens` on a model that is loaded already. */
export async function fitOnModel(model: Model, fit: Fitting): Promise<number> {
  const { out, signal, onProgress, ridge = 0.1 } = fit;
  const { layers, hidden } = model.shape;
  const { multiply } = model;
  if (!multiply)
    throw userError(
      'unsupported',
      `The adapter of ${model.name} cannot multiply matrices. Fit the lens with another.`,
      'adapter',
    );
  const { passages, count } = await passagesOf(model, fit);
  const regressions = range(1, layers).map(() => new RidgeRegression(hidden, multiply));
  onProgress?.(0, count);
  for (const [done, passage] of passages.filter(({ length }) => length > 1).entries()) {
    // The first position holds huge values that belong to no token.
    const positions = range(1, passage.length);
    const report = (share: number): void => onProgress?.(Math.min(count, (done + share) * passageLength(model)), count);
    // The pass counts for half of a passage, and the regressions for the rest.
    const options = { signal, onProgress: (share: number): void => report(share / 2) };
    for await (const { read } of model.run([{ tokens: passage, watch: { sites: ['resid'], from: 1 } }], options)) {
      const [resid] = await read([{ site: 'resid', positions }]);
      const after = (layer: number): Float32Array =>
        concatRows(
          positions.map((_, step) => resid.values.subarray(resid.offset(step, { layer, head: 0 })).subarray(0, hidden)),
        ).slice();
      for (const [layer, regression] of regressions.entries()) {
        const stream = after(layer);
        await regression.add(stream, addInto(after(layers - 1), stream, -1));
      }
    }
    report(1);
  }
  const translators = await Array.fromAsync(regressions, (regression) => regression.solve(ridge));
  await writeLens(out, translators, model);
  return count;
}

/**
 * Fits each layer's translator in closed form, as the ridge regression of what later layers add to the residual stream
 * on the stream itself. Returns how many tokens it used.
 */
export async function fitLens({ model: handle, ...fit }: LensFit): Promise<number> {
  // Too short a text is refused before any weights are fetched.
  await passagesOf(handle, fit);
  const length = passageLength(handle);
  const model = await handle.load({ longestSequence: length, longestWatched: length });
  return fitOnModel(model, fit).finally(() => model.close());
}
