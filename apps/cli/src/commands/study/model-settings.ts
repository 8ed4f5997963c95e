import type { PromptSettings } from '@locos/runner';
import { DEFAULT_MODEL, type ModelOptions } from '../../command-line/common-options';
import { type Plugins, pick } from '../../plugins/load-plugins';

export type ModelChoice = Pick<PromptSettings, 'adapter' | 'model' | 'threads' | 'memory' | 'set'>;

export function modelSettings(options: ModelOptions, { adapters }: Plugins): ModelChoice {
  const { model = DEFAULT_MODEL, adapter = 'onnx', threads, memory, set } = options;
  return { adapter: pick(adapters, adapter, '--adapter'), model, threads, memory: memory && memory * 1e9, set };
}
