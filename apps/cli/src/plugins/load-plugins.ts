import { type AblationEngine, type Benchmark, type ModelAdapter, type Scorer, UserError } from '@locos/core';
import type { PluginOptions } from '../command-line/common-options';
import { BUILT_IN } from './built-in';

export interface Plugins {
  adapters: ModelAdapter[];
  scorers: Scorer[];
  engines: AblationEngine[];
  benchmarks: Benchmark[];
  /** The config file, if there is one, with all that it holds but `plugins`, unchecked. */
  config?: { path: string; settings: Record<string, unknown> };
}

export async function loadPlugins(_options: PluginOptions): Promise<Plugins> {
  const ofKind = <P>(wanted: string): P[] => BUILT_IN.filter(({ kind }) => kind === wanted) as P[];
  return {
    adapters: ofKind('model'),
    scorers: ofKind('scorer'),
    engines: ofKind('ablation'),
    benchmarks: ofKind('benchmark'),
  };
}

export function pick<P extends { name: string }>(choices: readonly P[], name: string, flag: string): P {
  const found = choices.find((choice) => choice.name === name);
  if (found) return found;
  throw new UserError(`${flag} has no "${name}". Choose from ${choices.map((choice) => choice.name).join(', ')}.`);
}
