import type { Family } from './family';
import { qwen2 } from './qwen2';

export const qwen3: Family = {
  type: 'qwen3',
  norms: qwen2.norms,
  queryKeyNorm: 'head',
  sliding: qwen2.sliding,
  defaults: { ...qwen2.defaults, head_dim: 128 },
};
