import { type ModelChoice, resolveModel } from '@locos/runner';
import type { ModelOptions } from '../../command-line/common-options';
import type { Plugins } from '../../plugins/load-plugins';
import { configOf } from './settings';

export function modelSettings(options: ModelOptions, plugins: Plugins): ModelChoice {
  return resolveModel(configOf(options, plugins), plugins);
}
