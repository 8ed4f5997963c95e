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
  /** The layers that slide when `layer_types` is absent. A number means all but every nth. */
  sliding?: 'every-layer' | 'from-max-window-layers' | number;
  /** Whether sliding layers have a RoPE of their own, without the scaling. */
  ropePerLayerType?: boolean;
  /** transformers' values for the fields that `config.json` leaves out. */
  defaults: Record<string, unknown>;
}
