import { basename, join, resolve } from 'node:path';
import { type CompressSettings, compress } from '@locos/compress';
import { pick, resolveModel } from '@locos/runner/internal';
import type { StudyOptions } from '../../command-line/study-options';
import { loadPlugins } from '../../plugins/load-plugins';
import type { Task } from '../../protocol';
import { formatBlocks } from '../../terminal/text';
import type { Output } from '../output';
import { recordCommand } from './prepare-study';
import { configOf, typedConfig, withoutIdleOptions } from './settings';

type Options = StudyOptions & Pick<CompressSettings, 'steps' | 'tolerance'>;

async function compressSettings(options: Options): Promise<CompressSettings> {
  const plugins = await loadPlugins(options);
  const config = configOf(options, plugins);
  const { data, lengths, depths, maxNewTokens, seed } = config;
  // In a config file these are about a study's sweep, and mean something else.
  const { limit, evalLimit, scorer = [], heads: files, foreignHeads, k: ks, controlSeeds, out } = typedConfig(options);
  const model = resolveModel(config, plugins);
  const benchmark = config.benchmark ? pick(plugins.benchmarks, config.benchmark, 'benchmark') : undefined;
  const scorers = scorer.map((name) => pick(plugins.scorers, name, 'scorer'));
  const settings = {
    ...model,
    ...{
      benchmark,
      data,
      lengths,
      depths,
      maxNewTokens,
      seed,
      limit,
      evalLimit,
      scorers,
      files,
      foreignHeads,
      ks,
      controlSeeds,
    },
    steps: options.steps,
    tolerance: options.tolerance,
    out: out ?? join('results', `${basename(resolve(model.model))}-compress`),
    command: await recordCommand('compress', options, plugins.config?.path),
  };
  const used = [model.adapter, { name: 'streaming' }, ...scorers, ...(benchmark ? [benchmark] : [])];
  return withoutIdleOptions(settings, used, options, plugins);
}

export async function perform({ options }: Task<Options>, output: Output): Promise<void> {
  const settings = await compressSettings(options);
  const { results, savings, best, tolerance, pattern } = await compress({ ...settings, onEvent: output.onEvent });
  const [{ out }, { run, rows }] = [settings, results];
  const report = join(out, 'report.html');
  const plain = ({ row, ...saving }: (typeof savings)[number]): object => ({ ...saving, k: row.k, seed: row.seed });
  const value = {
    out,
    report,
    pattern: pattern ?? null,
    tolerance,
    best: best ? plain(best) : null,
    savings: savings.map(plain),
    run,
    rows,
  };
  await output.result(value, async () => {
    const { notesOf, summariseCompression } = await import('@locos/report/internal');
    const use =
      best &&
      `Pattern: ${pattern}\nNext, in kvpress: LocosPress(head_compression_ratio=${best.ratio}), from the locos_press.py there.`;
    return formatBlocks([
      ...summariseCompression(results, best, tolerance),
      ...notesOf(results),
      [`Report: ${report}`, use ?? []].flat().join('\n'),
    ]);
  });
}
