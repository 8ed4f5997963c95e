import { z } from '@locos/core';
import type { PluginOptions } from '../../command-line/study-options';
import { loadPlugins } from '../../plugins/load-plugins';
import type { Task } from '../../protocol';
import { formatColumns } from '../../terminal/text';
import type { Output } from '../output';

type OptionSchemas = Record<string, { description?: string; default?: unknown }>;

export async function perform(task: Task<PluginOptions>, output: Output): Promise<void> {
  const { adapters, scorers, engines, benchmarks } = await loadPlugins(task.options);
  const listing = [...adapters, ...scorers, ...engines, ...benchmarks].map(({ kind, name, description, options }) => ({
    kind,
    name,
    description,
    options: (z.toJSONSchema(options, { io: 'input', unrepresentable: 'any' }).properties ?? {}) as OptionSchemas,
  }));
  const rows = listing.flatMap(({ kind, name, description, options }) => [
    [kind, name, description],
    ...Object.entries(options).map(([option, about]) => [
      '',
      '',
      `  --set ${name}.${option}=${about.default ?? ''}${about.description ? `: ${about.description}` : ''}`,
    ]),
  ]);
  await output.result(listing, () => formatColumns(rows));
}
