import { AblationEngine, Benchmark, Head, Model, ModelAdapter, Scorer, Tokenizer, checkPlugin } from "@locos/core";
declare function checkAblation<Options>(engine: AblationEngine<Options>, settings?: AblationCheckSettings): Promise<void>;
declare function checkBenchmark<Options>(benchmark: Benchmark<Options>, { options: given, data }?: BenchmarkCheckSettings): Promise<void>;
declare function checkModelAdapter<Options>(adapter: ModelAdapter<Options>, settings: AdapterCheckSettings): Promise<void>;
declare function checkScorer<Options>(scorer: Scorer<Options>, settings?: ScorerCheckSettings): Promise<void>;
declare function scriptedAdapter(model: Model): ModelAdapter;
declare function scriptedModel({ head: planted, cue }: Script): Model;
declare function wordTokenizer(): Tokenizer;
interface AblationCheckSettings extends CheckSettings {
  silences?: boolean;
}
interface AdapterCheckSettings extends CheckSettings {
  model: string;
}
interface BenchmarkCheckSettings extends CheckSettings {
  data?: string;
}
interface CheckSettings {
  options?: Record<string, unknown>;
}
interface ScorerCheckSettings extends CheckSettings {
  retrieves?: boolean;
}
interface Script {
  head: Head;
  cue: string;
}
export {
  AblationCheckSettings,
  AdapterCheckSettings,
  BenchmarkCheckSettings,
  ScorerCheckSettings,
  Script,
  checkAblation,
  checkBenchmark,
  checkModelAdapter,
  checkPlugin,
  checkScorer,
  scriptedAdapter,
  scriptedModel,
  wordTokenizer,
};
