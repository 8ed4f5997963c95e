// The library behind the command, so that a study needs one install and one import.
export * from '@locos/ablation';
export * from '@locos/benchmark-niah';
export * from '@locos/benchmark-nolima';
export * from '@locos/benchmark-starter';
export * from '@locos/benchmark-trials';
export * from '@locos/core';
export { onnx } from '@locos/model-onnx';
export * from '@locos/runner';
export * from '@locos/scorer-attention';
export * from '@locos/scorer-locos';
export * from '@locos/scorer-wu';
export { loadPlugins, type Plugins } from './plugins/load-plugins';
