/** One of onnxruntime's execution providers, and how graphs must be written for it. */
export interface Provider {
  name: 'cpu' | 'webgpu';
  /** It has kernels for fp64, `Sum` and `FusedMatMul`, and its fused attention is right. */
  complete: boolean;
  /** A matrix is converted to fp32 in slices of at most this many values, which bounds what conversion costs in memory. */
  sliceValues: number;
  /** Rows of a subgraph in one call. More would push its activations out of the processor's cache. */
  rowsPerCall: number;
  /** Blocks of the cache in one call. Each number of them is a graph of its own. */
  blocksPerCall: number;
  /** Queries times heads in one call, which bounds the scores that exist at once. */
  queryHeadsPerCall: number;
}

export const CPU: Provider = {
  name: 'cpu',
  complete: true,
  sliceValues: 2 ** 26,
  rowsPerCall: 768,
  blocksPerCall: 12,
  queryHeadsPerCall: 512,
};

export const WEBGPU: Provider = {
  name: 'webgpu',
  // Its GroupQueryAttention gives wrong numbers on software drivers, with no error.
  complete: false,
  // WebGPU promises bindings of only 128 MiB, and only 8 of them to a shader.
  sliceValues: 2 ** 25,
  rowsPerCall: 4096,
  blocksPerCall: 6,
  // Each call uploads its blocks again.
  queryHeadsPerCall: 4096,
};
