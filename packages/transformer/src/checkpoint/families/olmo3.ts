import type { Family } from './family';
import { olmo2 } from './olmo2';

export const olmo3: Family = {
  ...olmo2,
  type: 'olmo3',
  sliding: 4,
  ropePerLayerType: true,
  defaults: { ...olmo2.defaults, rope_theta: 500_000 },
};
