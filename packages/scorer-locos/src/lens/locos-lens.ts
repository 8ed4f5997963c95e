import {
  contributionTap,
  defineScorer,
  type ModelShape,
  NEEDLE_TERMS,
  needleAndTotal,
  needleTerms,
  type Scorer,
  z,
} from '@locos/core';
import { openFolder } from '@locos/hub';
import { readValues, type StoredTensor } from '@locos/safetensors';
import { readLens } from './lens-file';
import { lensOfStudy } from './study-lens';

const optionsSchema = z.strictObject({
  file: z
    .string()
    .optional()
    .describe("the lens, as safetensors; without one, a lens is fitted on the benchmark's filler"),
});

/** u + Tᵀu. The matrix is read for each new token and let go, since a whole lens can be as large as the model. */
function pullBack(unembedding: Float32Array, translator: StoredTensor): Float32Array {
  const width = unembedding.length;
  const matrix = readValues(translator);
  const direction = Float64Array.from(unembedding);
  for (let row = 0; row < width; row++) {
    const weight = unembedding[row];
    for (let column = 0, at = row * width; column < width; column++) direction[column] += weight * matrix[at + column];
  }
  return Float32Array.from(direction);
}

/** The lens's bias is left out: no head writes it, and adding it would mix plain attention into the score. */
export function locosLens(): Scorer<z.infer<typeof optionsSchema>> {
  const lenses = new WeakMap<
    ModelShape,
    Map<string | undefined, { translators: StoredTensor[]; directions: Map<string, Float32Array> }>
  >();
  return defineScorer({
    name: 'locos-lens',
    description: 'LOCOS through a tuned lens, which stands in for the layers after a head',
    options: optionsSchema,
    terms: NEEDLE_TERMS,
    async prepare(context) {
      const { model, options } = context;
      const file = options.file ?? (await lensOfStudy(context));
      lenses
        .getOrInsertComputed(model.shape, () => new Map())
        .set(options.file, {
          translators: readLens(file, model),
          directions: new Map(),
        });
      return openFolder('.').sha256(file);
    },
    observe: {
      sites: ['contribution'],
      taps(context) {
        const lens = lenses.get(context.model.shape)?.get(context.options.file);
        if (!lens) throw new TypeError('`prepare` must run before any trial.');
        const { translators, directions } = lens;
        return [
          contributionTap(context, needleAndTotal(context.trial), (unembedding, layer, token) =>
            layer < translators.length
              ? directions.getOrInsertComputed(`${layer} ${token}`, () => pullBack(unembedding, translators[layer]))
              : unembedding,
          ),
        ];
      },
      reduce: ([contributions], context) => needleTerms(contributions, context),
    },
  });
}
