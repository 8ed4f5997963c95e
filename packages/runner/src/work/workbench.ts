import type { Model } from '@locos/core';
import type { Progress } from './progress';
import type { UnitStore } from './unit-store';

/** What every stage works with. */
export interface Workbench {
  model: Model;
  store: UnitStore;
  progress: Progress;
  signal?: AbortSignal;
}
