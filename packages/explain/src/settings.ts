import type { AblationEngine } from '@locos/core';

export interface ExplainSettings {
  context: string;
  question: string;
  /** How many heads to single out, and to ablate; 10 by default. */
  top?: number;
  maxNewTokens?: number;
  /** `options` are the engine's own, already checked. */
  ablation?: { engine: AblationEngine; options: unknown };
  /** `done` and `total` count tokens. */
  onProgress?(stage: string, done: number, total: number): void;
  signal?: AbortSignal;
}
