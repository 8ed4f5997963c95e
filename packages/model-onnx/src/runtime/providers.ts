import { deviceUnavailable } from '@locos/transformer';

/** One of onnxruntime's execution providers, and how graphs must be written for it. */
export interface Provider {
  /** The name of its device. */
  device: string;
  /** onnxruntime's name for it, if it is to come before the CPU's. */
  accelerator?: string;
  /** Whether products take the forms whose sums have a fixed order. The runtime may then not rewrite a graph. */
  ordersSums: boolean;
  /** Whether it has kernels for fp64, `Sum` and `FusedMatMul`, and its fused attention is right. */
  complete: boolean;
  /** The most values of a matrix that are converted to fp32 at once, which bounds what conversion costs in memory. */
  sliceValues: number;
  /** The rows of a subgraph in one call. More would push its activations out of the processor's cache. */
  rowsPerCall: number;
  /** The KV blocks in one call. Each number of them is a graph of its own. */
  blocksPerCall: number;
  /** Queries times heads in one call, which bounds the scores that exist at once. */
  queryHeadsPerCall: number;
  /** Words a failure for the user, on a device that can fail through no bug of ours. */
  explain?(cause: Error): Error;
}

export const CPU: Provider = {
  device: 'cpu',
  ordersSums: true,
  complete: true,
  sliceValues: 2 ** 26,
  rowsPerCall: 768,
  blocksPerCall: 12,
  queryHeadsPerCall: 512,
};

export const WEBGPU: Provider = {
  device: 'webgpu',
  accelerator: 'WebGPU',
  ordersSums: false,
  // Its GroupQueryAttention gives wrong numbers on software drivers, with no error.
  complete: false,
  // WebGPU promises bindings of only 128 MiB, and only 8 of them to a shader.
  sliceValues: 2 ** 25,
  rowsPerCall: 4096,
  blocksPerCall: 6,
  // Each call uploads its blocks again.
  queryHeadsPerCall: 4096,
  explain(cause) {
    if (cause.message.includes('Failed to get a WebGPU adapter')) {
      return deviceUnavailable(
        "WebGPU finds no GPU. Install the GPU's driver: on Linux, its Vulkan driver and libvulkan1.",
      );
    }
    const advice = 'If its memory is full, lower `memory`; `device: cpu` does without it.';
    return deviceUnavailable(`The GPU failed under WebGPU. ${advice}\n${cause.message.trim()}`, cause);
  },
};
