import type { Precision } from '@locos/core';
import type { OptionsByPlugin } from '@locos/runner';
import { Option } from 'commander';
import { devices, integerFrom, listOf, numberIn, pluginOption, word } from './values';

export function parsed<T>(flags: string, description: string, parse: (text: string, earlier: T) => T): Option {
  return new Option(flags, description).argParser(parse);
}

export interface PluginOptions {
  plugin?: string[];
  /** False skips `locos.config.ts`. */
  config?: string | false;
}

export function pluginOptions(): Option[] {
  return [
    parsed('--plugin <path|package>', 'a file or an npm package of plugins', listOf(String)),
    new Option('--config <file>', 'settings and plugins (default: locos.config.ts, if there is one)'),
    new Option('--no-config', 'do not read locos.config.ts'),
  ];
}

export interface ModelOptions extends PluginOptions {
  model?: string;
  adapter?: string;
  device?: string;
  precision?: Precision;
  threads?: number;
  /** In gigabytes. */
  memory?: number;
  set?: OptionsByPlugin;
}

/** No option has a default of commander's, so that a config file can supply what the command line leaves out. */
export function modelOptions(): Option[] {
  return [
    new Option('--model <id|dir>', 'a hub id, optionally with @revision, or a folder (default: OLMo-2 1B)'),
    parsed('--adapter <name>', 'what runs the model (default: auto)', word),
    parsed('--device <name>', 'auto (default), cpu, webgpu, cuda or cuda:N; cuda:0,cuda:1 shares a study', devices),
    parsed('--precision <name>', 'bf16 (the default on CUDA) or fp32 (the only one elsewhere)', word),
    parsed('--threads <n>', 'CPU threads (default: all cores)', integerFrom(1, 1024)),
    parsed(
      '--memory <gb>',
      'the most memory to plan for (default: 85% of the machine, or all of a CUDA card)',
      numberIn(0.1, 1e6),
    ),
    parsed('--set <name.option=value>', 'a plugin\'s own option; see "locos list"', pluginOption),
    ...pluginOptions(),
  ];
}
