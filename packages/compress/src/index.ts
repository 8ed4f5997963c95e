export { type Compression, compress } from './compress';
export type { CompressSettings } from './settings';
export { starterAndRuler } from './starter-and-ruler';
