import { addInto, chunks, concatRows, type ModelHandle, type RunOptions, range, UserError } from '@locos/core';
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

/**
 * Fits each layer's translator in closed form, as the ridge regression of what later layers add to the residual stream
 * on the stream itself. Returns how many tokens it used.
 */
export async function fitLens(fit: LensFit): Promise<number> {
  const { model: handle, out, signal, onProgress, ridge = 0.1, tokens: most = 4 * handle.shape.hidden } = fit;
  const { layers, hidden, context } = handle.shape;
  const { lead, text } = handle.tokenizer.frame(fit.text.slice(0, most * CHARACTERS_A_TOKEN));
  const tokens = (await handle.tokenizer.encode(text)).tokens.slice(0, most);
  if (tokens.length < hidden) {
    throw new UserError(
      `A lens of ${handle.name} needs at least ${hidden} tokens, and has ${tokens.length}. Use more text.`,
    );
  }
  const length = Math.min(PASSAGE_TOKENS, context);
  const passages = chunks(tokens, length - lead.length).map((passage) => lead.concat(passage));
  const model = await handle.load({ longestSequence: length, longestWatched: length });
  try {
    const { multiply } = model;
    if (!multiply)
      throw new UserError(`The adapter of ${model.name} cannot multiply matrices. Fit the lens with another.`);
    const regressions = range(1, layers).map(() => new RidgeRegression(hidden, multiply));
    for (const [done, passage] of passages.filter(({ length }) => length > 1).entries()) {
      // The first position holds huge values that belong to no token.
      const positions = range(1, passage.length);
      for await (const { read } of model.run([{ tokens: passage, watch: { sites: ['resid'], from: 1 } }], { signal })) {
        const [resid] = await read([{ site: 'resid', positions }]);
        const after = (layer: number): Float32Array =>
          concatRows(
            positions.map((_, step) =>
              resid.values.subarray(resid.offset(step, { layer, head: 0 })).subarray(0, hidden),
            ),
          ).slice();
        for (const [layer, regression] of regressions.entries()) {
          const stream = after(layer);
          await regression.add(stream, addInto(after(layers - 1), stream, -1));
        }
      }
      onProgress?.(Math.min(tokens.length, (done + 1) * length), tokens.length);
    }
    const translators = [];
    for (const regression of regressions) translators.push(await regression.solve(ridge));
    await writeLens(out, translators, model);
    return tokens.length;
  } finally {
    await model.close();
  }
}
