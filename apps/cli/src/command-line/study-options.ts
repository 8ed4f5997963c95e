import type { OptionsByPlugin, Shard } from '@locos/runner';
import { GROUPS, OPTIONS, type OptionRow } from '@locos/runner/options';
import { InvalidArgumentError, Option } from 'commander';
import { listOf, parsed } from './values';

export interface PluginOptions {
  plugin?: string[];
  /** False skips `locos.config.ts`. */
  config?: string | false;
}

/** The options of a study as they were typed. `parseConfig` checks them, in the process that works. */
export type StudyOptions = PluginOptions & { [Name in keyof typeof OPTIONS]?: unknown } & {
  set?: OptionsByPlugin;
  shard?: Shard;
};

const USUAL_VALUES: Record<string, string> = { whole: '<n>', number: '<x>', name: '<name>' };

function addPluginOption(text: string, earlier: OptionsByPlugin = {}): OptionsByPlugin {
  const [, plugin, option, value] = /^([^.=]+)\.([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!plugin) throw new InvalidArgumentError('Write NAME.OPTION=VALUE, as in nolima.question=twohop.');
  return { ...earlier, [plugin]: { ...earlier[plugin], [option]: value } };
}

/** A list may be given in several parts. */
const addToList = (text: string, earlier?: string): string => (earlier ? `${earlier},${text}` : text);

export function defaultOf(row: OptionRow): string | undefined {
  if (row.value?.startsWith('[')) return `off, and ${row.default} where no value follows`;
  return row.otherwise ?? (row.default === undefined ? undefined : String(row.default));
}

/** None has a default of commander's, so that a config file can supply what the command line leaves out. */
export function flagOf(name: string, row: OptionRow): Option {
  const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  const facts = [row.choices?.join(', ') ?? [], defaultOf(row) ? `default: ${defaultOf(row)}` : []].flat();
  const help = facts.length > 0 ? `${row.help} (${facts.join('; ')})` : row.help;
  const value = row.value ?? (row.isList ? '<list>' : USUAL_VALUES[row.type]);
  const option = new Option(value ? `${flag} ${value}` : flag, help);
  if (row.type === 'options') return option.argParser(addPluginOption);
  return row.isList || name === 'device' ? option.argParser(addToList) : option;
}

export function pluginOptions(): Option[] {
  return [
    parsed('--plugin <path|package>', 'a file or an npm package of plugins', listOf(String)),
    new Option('--config <file>', 'settings and plugins (default: locos.config.ts, if there is one)'),
    new Option('--no-config', 'do not read locos.config.ts'),
  ];
}

/** The options of the model and of plugins, and those of some more groups. */
export function studyOptions(...groups: (keyof typeof GROUPS)[]): Option[] {
  const flagsOf = (group: keyof typeof GROUPS): Option[] => GROUPS[group].map((name) => flagOf(name, OPTIONS[name]));
  return [...flagsOf('model'), ...pluginOptions(), ...groups.flatMap(flagsOf)];
}

/** Some of a study's flags, for a command in which they have other words or defaults. */
export function flagsWith(changes: { [Name in keyof typeof OPTIONS]?: Partial<OptionRow> }): Option[] {
  return Object.entries(changes).map(([name, change]) =>
    flagOf(name, { ...OPTIONS[name as keyof typeof OPTIONS], ...change }),
  );
}

export function shardOption(): Option {
  return parsed('--shard <i/n>', 'do part I of N, counting from 0; then "locos merge"', (text): Shard => {
    const [, index, count] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? [];
    if (Number(index) < Number(count)) return { index: Number(index), count: Number(count) };
    throw new InvalidArgumentError('Write I/N with I from 0 to N - 1, as in 0/8.');
  });
}
