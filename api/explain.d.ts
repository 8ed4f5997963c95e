import { AblationEngine, Explanation, Explanation as Explanation$1, ModelHandle } from "@locos/core";
declare function explain(handle: ModelHandle, settings: ExplainSettings): Promise<Explanation$1>;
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
  Explanation,
  explain,
};
