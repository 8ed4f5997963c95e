import type { Scratch } from '@locos/host';
import type { Engine } from './native/engine';

export interface Workspace {
  engine: Engine;
  scratch: Scratch;
}
