import { createOnnxBackend } from '@locos/model-onnx';

/**
 * The CPU's backend with a `free`, as a card has. What is freed is filled with NaN, so that any later use shows. `held`
 * has the KV blocks and arrays that are not yet freed, and `counts` their peaks and the forward passes.
 */
export function freeingBackend() {
  const held = { blocks: new Set(), arrays: new Set() };
  const counts = { mostBlocks: 0, mostArrays: 0, passes: 0 };
  function hold(among, parts) {
    for (const part of parts) among.add(part);
    counts.mostBlocks = Math.max(counts.mostBlocks, held.blocks.size);
    counts.mostArrays = Math.max(counts.mostArrays, held.arrays.size);
    return parts;
  }
  async function createBackend() {
    const backend = await createOnnxBackend(1);
    const { memory } = backend;
    return {
      ...backend,
      memory: {
        ...memory,
        upload: (values) => hold(held.arrays, [values.slice()])[0],
        keep: (parts) => hold(held.arrays, memory.keep(parts)),
        lookUp: (...args) => ++counts.passes && memory.lookUp(...args),
      },
      attention(shape) {
        const kernels = backend.attention(shape);
        return { ...kernels, allocate: (capacity) => hold(held.blocks, [kernels.allocate(capacity)])[0] };
      },
      free(parts) {
        for (const part of parts) {
          if (!held.blocks.delete(part) && !held.arrays.delete(part)) throw new Error('It was freed twice.');
          for (const values of part.capacity ? [part.keys, part.values] : [part]) values.fill(Number.NaN);
        }
      },
    };
  }
  return { createBackend, held, counts };
}
