import type { Shard, StudyConfig } from '@locos/runner';
import { InvalidArgumentError, Option } from 'commander';
import { modelOptions, type PluginOptions, parsed } from '../../command-line/common-options';
import { integerFrom, listOf, numberIn, word } from '../../command-line/values';

export interface StudyOptions extends StudyConfig, PluginOptions {
  shard?: Shard;
}

export function promptOptions(): Option[] {
  return [
    ...modelOptions(),
    parsed('--benchmark <name>', 'starter (default), nolima, niah, musique, babilong, controls or trials', word),
    new Option('--data <path>', 'a local copy of the benchmark, or your own file of trials'),
    parsed('--lengths <list>', 'prompt lengths in tokens, as in 1000,2000', listOf(integerFrom(1))),
    parsed('--depths <list>', "the needle's depths from 0 to 100, as in 0,50,100", listOf(numberIn(0, 100))),
    parsed('--limit <n>', 'the most trials to use', integerFrom(1)),
    parsed('--max-new-tokens <n>', "the longest output (default: the benchmark's)", integerFrom(1)),
    parsed('--seed <n>', 'for the order of trials, sampling and random controls (default: 42)', integerFrom(0)),
  ];
}

export function studyOptions(): Option[] {
  return [...promptOptions(), new Option('--out <dir>', 'the output folder (default: results/MODEL-BENCHMARK)')];
}

export function detectionOptions(): Option[] {
  return [
    parsed('--scorer <list>', 'head scorers; see "locos list" (default: locos,attention,wu)', listOf(word)),
    new Option('--answers <how>', 'forced feeds in the gold answer, so every trial counts').choices([
      'generated',
      'forced',
    ]),
    parsed(
      '--until-stable [k]',
      "stop short of --limit (then 1000 by default) once the first scorer's top k (default: 20) has settled",
      integerFrom(1),
    ),
    parsed('--stable-share <x>', 'how much of that top must be right (default: 0.9)', numberIn(0, 1)),
    parsed('--stable-confidence <x>', 'how sure that must be (default: 0.95)', numberIn(0, 1)),
  ];
}

export function sweepOptions(): Option[] {
  return [
    parsed('--k <list>', 'how many top heads to ablate (default: 1,5,10,20)', listOf(integerFrom(1))),
    new Option('--minimal', 'find a small set that halves accuracy, among the top --k (then 64 by default)'),
    new Option('--keep', 'test whether the chosen heads suffice: block all the others from the needle'),
    parsed('--mode <name>', 'query-mean (default), query-zero, output-mean, output-zero or needle-knockout', word),
    parsed('--control <list>', 'any of bottom,random,layer-matched (default: all), or none', listOf(word)),
    parsed(
      '--control-seeds <n>',
      'draws of each random control (default: 3; 8 in the quick preset)',
      integerFrom(1, 1000),
    ),
    new Option('--calibration <file>', 'a file of trials to take means from'),
    new Option('--metric <name>', 'the metric that the report opens with (default: accuracy)'),
  ];
}

export function headOptions(): Option[] {
  return [
    parsed('--heads <files>', 'head-score files; controls are matched to the first', listOf(String)),
    parsed('--head <list>', 'heads to ablate together, as in 12-3,14-0', listOf(String)),
    new Option('--foreign-heads', 'accept a file made with other weights of the same shape'),
  ];
}

export function presetOptions(): Option[] {
  return [
    new Option('--preset <name>', "quick (default) takes minutes; paper is all the paper's experiments").choices([
      'quick',
      'paper',
    ]),
    parsed('--only <list>', 'the further experiments to run beside the main one, or main for none', listOf(word)),
    parsed('--eval-limit <n>', 'the most evaluation prompts, if not --limit', integerFrom(1)),
  ];
}

export function sideOption(usual: string): Option {
  return new Option('--side <name>', `which needles (default: ${usual})`).choices(['detection', 'evaluation', 'all']);
}

export function shardOption(): Option {
  return parsed('--shard <i/n>', 'do part I of N, counting from 0; then "locos merge"', (text): Shard => {
    const [, index, count] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? [];
    if (Number(index) < Number(count)) return { index: Number(index), count: Number(count) };
    throw new InvalidArgumentError('Write I/N with I from 0 to N - 1, as in 0/8.');
  });
}
