export { checkPlugin } from '@locos/core';
export { type AblationCheckSettings, checkAblation } from './conformance/ablation';
export { type BenchmarkCheckSettings, checkBenchmark } from './conformance/benchmark';
export { type AdapterCheckSettings, checkModelAdapter } from './conformance/model-adapter';
export { checkScorer, type ScorerCheckSettings } from './conformance/scorer';
export { type Script, scriptedAdapter, scriptedModel } from './scripted-model';
export { wordTokenizer } from './word-tokenizer';
