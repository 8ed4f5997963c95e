import {
  type AblationContext,
  type AblationEngine,
  defineAblation,
  groupBy,
  type Head,
  type Intervention,
  questionStart,
  type Span,
  z,
} from '@locos/core';
import { concatRows, inLayerOrder } from '@locos/core/internal';

function byLayer(heads: readonly Head[]): { layer: number; heads: number[] }[] {
  return groupBy(inLayerOrder(heads), ({ layer }) => layer).map((group) => ({
    layer: group[0].layer,
    heads: group.map(({ head }) => head),
  }));
}

function replacing(part: 'query' | 'output', value: 'mean' | 'zero', description: string): AblationEngine {
  const site = part === 'query' ? 'q' : 'z';
  const interventions = ({ heads: chosen, meanOf, shape }: AblationContext): Intervention[] =>
    byLayer(chosen).map(({ layer, heads }) => {
      const vectors = heads.map((head) =>
        value === 'mean' ? meanOf({ layer, head }) : new Float32Array(shape.headDim),
      );
      return { site, layer, heads, from: 0, put: { vector: concatRows(vectors) } };
    });
  const calibration = value === 'mean' ? site : undefined;
  return defineAblation({ name: `${part}-${value}`, description, calibration, interventions });
}

/** The paper's "mean ablation". The head still attends and still writes, but no longer depends on the question. */
export function queryMean(): AblationEngine {
  return replacing(
    'query',
    'mean',
    "Replaces a head's query, at every position, with its mean over the calibration prompts",
  );
}

export function queryZero(): AblationEngine {
  return replacing('query', 'zero', "Sets a head's query to zero at every position, so that it attends evenly");
}

export function outputMean(): AblationEngine {
  return replacing(
    'output',
    'mean',
    "Replaces a head's output, at every position, with its mean over the calibration prompts",
  );
}

export function outputZero(): AblationEngine {
  return replacing('output', 'zero', "Sets a head's output to zero at every position");
}

/** The needle's own tokens still see each other, so it means what it meant, and only the reading of it is cut. */
export function needleKnockout(): AblationEngine {
  return defineAblation({
    name: 'needle-knockout',
    description: 'Hides the needle from a head at every position after it, and changes nothing else',
    interventions: ({ heads, spans }) =>
      byLayer(heads).flatMap((ofLayer) =>
        spans.evidence.map((block): Intervention => ({ site: 'scores', ...ofLayer, from: block[1], block })),
      ),
  });
}

const tokenCount = z.coerce.number().int().min(0);
const streamingOptions = z.strictObject({
  sink: tokenCount.default(128).describe('the first tokens, which a streaming head still sees'),
  recent: tokenCount.default(256).describe('the last tokens before the question, which it still sees'),
});
export type StreamingOptions = z.infer<typeof streamingOptions>;

/** The keys that a streaming head has dropped, if the prompt is long enough to have any. */
export function droppedKeys(
  prompt: Pick<AblationContext, 'spans' | 'length'>,
  { sink, recent }: StreamingOptions,
): Span | undefined {
  const end = questionStart(prompt) - recent;
  return sink < end ? [sink, end] : undefined;
}

/** The protocol of kvpress's DuoAttentionPress: the context is read with full attention, and then cut from the cache. */
export function streaming(): AblationEngine<StreamingOptions> {
  return defineAblation({
    name: 'streaming',
    description: "Drops the middle of the context from a head's cache once the question begins",
    options: streamingOptions,
    byGroup: true,
    fromQuestion: true,
    interventions(context) {
      const [from, block] = [questionStart(context), droppedKeys(context, context.options)];
      const unwindowed = context.heads.filter(({ layer }) => context.shape.windows[layer] === null);
      return block ? byLayer(unwindowed).map((ofLayer) => ({ site: 'scores', ...ofLayer, from, block })) : [];
    },
  });
}
