import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { checkPlugin, type Plugin, userError } from '@locos/core';
import { uniqueBy } from '@locos/core/internal';
import type { PluginLists } from '@locos/runner';
import type { PluginOptions } from '../command-line/study-options';
import { BUILT_IN } from './built-in';
import { exportedPlugins, unpack } from './exported-plugins';
import { fingerprintOf } from './fingerprint';
import { importModule, loading, locateModule } from './import-module';
import { checkNameIsFree, usedNames } from './names';
import { type Config, readConfig } from './read-config';

export interface Plugins extends PluginLists {
  /** The config file, if there is one, with all that it holds but `plugins`, unchecked. */
  config?: { path: string; settings: Record<string, unknown> };
}

/** A file of plugins, under the name by which the user knows it. */
interface Source {
  label: string;
  file: string;
  values(): Promise<unknown[]>;
}

async function moduleSource(label: string, folder: string): Promise<Source> {
  const file = await locateModule(label, folder);
  return {
    label,
    file,
    values: async () => exportedPlugins(await importModule(file)),
  };
}

async function configSources({ path, plugins }: Config): Promise<Source[]> {
  const named = plugins.filter((entry) => typeof entry === 'string');
  const inline = plugins.filter((entry) => typeof entry !== 'string');
  const sources = await Promise.all(named.map((entry) => moduleSource(entry, dirname(resolve(path)))));
  if (inline.length === 0) return sources;
  return [...sources, { label: path, file: realpathSync(path), values: () => unpack(inline) }];
}

async function pluginsFrom({ label, file, values }: Source): Promise<Plugin[]> {
  const found = await loading(label, values);
  if (found.length === 0) {
    throw userError(
      'plugin-failed',
      `${label} exports no plugin. Export what defineScorer or its like returns, or a function without parameters that returns it.`,
    );
  }
  const fingerprint = await fingerprintOf(file);
  return found.map((value) => {
    const plugin: unknown = { ...Object(value), fingerprint };
    checkPlugin(plugin, label);
    return plugin;
  });
}

/** The built-in plugins, then those of the config file, then those of `--plugin`. */
export async function loadPlugins({ plugin = [], config: configPath }: PluginOptions): Promise<Plugins> {
  const config = await readConfig(configPath);
  const sources = [
    ...(config ? await configSources(config) : []),
    ...(await Promise.all(plugin.map((entry) => moduleSource(entry, process.cwd())))),
  ];
  const all = [...BUILT_IN];
  const owners = usedNames();
  for (const source of uniqueBy(sources, ({ file }) => file)) {
    for (const loaded of await pluginsFrom(source)) {
      checkNameIsFree(loaded.name, `The plugin "${loaded.name}" in ${source.label}`, owners);
      owners.set(loaded.name, `a plugin in ${source.label}`);
      all.push(loaded);
    }
  }
  const ofKind = <P>(wanted: string): P[] => all.filter(({ kind }) => kind === wanted) as P[];
  return {
    adapters: ofKind('model'),
    scorers: ofKind('scorer'),
    engines: ofKind('ablation'),
    benchmarks: ofKind('benchmark'),
    config: config && { path: config.path, settings: config.settings },
  };
}
