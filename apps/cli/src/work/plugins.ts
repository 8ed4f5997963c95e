import { queryMean, queryZero } from '@locos/ablation';
import { niah } from '@locos/benchmark-niah';
import { nolima } from '@locos/benchmark-nolima';
import { starter } from '@locos/benchmark-starter';
import { trials } from '@locos/benchmark-trials';
import {
  type AblationEngine,
  type Benchmark,
  type ModelAdapter,
  type Plugin,
  type Scorer,
  UserError,
  z,
} from '@locos/core';
import { onnx } from '@locos/model-onnx';
import { attention } from '@locos/scorer-attention';
import { locos } from '@locos/scorer-locos';
import { wu } from '@locos/scorer-wu';

export const ADAPTERS: ModelAdapter[] = [onnx()];
export const SCORERS: Scorer[] = [locos(), attention(), wu()];
export const ENGINES: AblationEngine[] = [queryMean(), queryZero()];
export const BENCHMARKS: Benchmark[] = [starter(), nolima(), niah(), trials()];

export function pick<P extends { name: string }>(choices: readonly P[], name: string, flag: string): P {
  const found = choices.find((choice) => choice.name === name);
  if (found) return found;
  throw new UserError(`${flag} has no "${name}". Choose from ${choices.map((choice) => choice.name).join(', ')}.`);
}

export interface Listing extends Pick<Plugin, 'kind' | 'name' | 'description'> {
  /** As JSON Schema. */
  options: Record<string, { description?: string; default?: unknown }>;
}

export function listPlugins(): Listing[] {
  return [...ADAPTERS, ...SCORERS, ...ENGINES, ...BENCHMARKS].map(({ kind, name, description, options }) => ({
    kind,
    name,
    description,
    options: (z.toJSONSchema(options, { unrepresentable: 'any' }).properties ?? {}) as Listing['options'],
  }));
}
