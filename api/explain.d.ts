import { AblationEngine, Explanation, ModelHandle } from "@locos/core";
declare function explain(handle: ModelHandle, settings: ExplainSettings): Promise<Explanation>;
interface ExplainSettings {
  context: string;
  question: string;
  top?: number;
  maxNewTokens?: number;
  ablation?: {
    engine: AblationEngine;
    options: unknown;
  };
  onProgress?(stage: string, done: number, total: number): void;
  signal?: AbortSignal;
}
export {
  ExplainSettings,
  explain,
};
