import type { ModelShape, z } from '@locos/core';
import type { TensorTable } from './tensor-table';

export interface Experts {
  count: number;
  /** How many a token uses. */
  active: number;
  intermediate: number;
  /** Whether the shares of those are made to add up to 1. */
  renormalised: boolean;
  /** The layers that have experts. The others have one MLP. */
  layers: number[];
}

/** Arithmetic that only some families have. */
export interface Extras {
  /** LayerNorm in place of RMSNorm: a norm takes off the mean first, and has a bias. */
  layerNorm?: true;
  /** An MLP with no gate. */
  ungated?: true;
  /** Whether the MLP reads the layer's input, beside attention and not after it. */
  parallel?: true;
  learnedPositions?: true;
  /** The c of c tanh(x / c), on attention's scaled scores and on the logits. */
  scoreCap?: number;
  logitCap?: number;
  /** What multiplies the outputs of attention and of the MLP, and the logits. */
  residualScale?: number;
  logitScale?: number;
  experts?: Experts;
}

/** What a family's own fields change. `unrotated` lists the layers without RoPE. */
export type Differences = Extras & { embeddingScale?: number; attentionScale?: number; unrotated?: number[] };

/** Reads fields of `config.json`, or refuses them by name. */
export type ReadFields = <Shape extends z.ZodRawShape>(fields: Shape) => z.infer<z.ZodObject<Shape>>;

/** How a family of models differs from Llama. */
export interface Family {
  /** Its `model_type` in `config.json`. */
  type: string;
  /** The `model_type` of multimodal checkpoints that hold it as their `text_config`. */
  multimodalType?: string;
  /** The names of the norms that come before and after attention and the MLP. */
  norms: { beforeAttention?: string; afterAttention?: string; beforeMlp?: string; afterMlp?: string };
  /** What the norms of queries and keys span. */
  queryKeyNorm?: 'head' | 'projection';
  /** What to add to the stored gains. */
  gainOffset?: number;
  scalesEmbedding?: boolean;
  /** Whether q, k and v have biases whatever the config says. */
  alwaysBiased?: boolean;
  /** Whether every linear layer but the last has one, unless `attention_bias` is false. */
  biased?: boolean;
  /** The layers that slide when `layer_types` is absent. A number means all but every nth. */
  sliding?: 'every-layer' | 'every-layer-if-used' | 'from-max-window-layers' | number;
  /** Whether sliding layers have a RoPE of their own, without the scaling. */
  ropePerLayerType?: boolean;
  /** transformers' values for the fields that `config.json` leaves out. */
  defaults: Record<string, unknown>;
  /** Its own names for fields of Llama's. */
  aliases?: Record<string, string>;
  /** Fields that it reads, or ignores as transformers does, and that other families are refused for. */
  accepts?: string[];
  differences?(read: ReadFields, layers: number[]): Differences;
  /** Rearranges its tensors into Llama's layout. */
  layout?(table: TensorTable, sizes: ModelShape & Extras & { intermediate: number }): void;
}
