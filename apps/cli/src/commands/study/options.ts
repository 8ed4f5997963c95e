import { Option } from 'commander';
import { type ModelOptions, modelOptions, parsed } from '../../command-line/common-options';
import { integerFrom, listOf, numberIn, word } from '../../command-line/values';

export interface StudyOptions extends ModelOptions {
  benchmark?: string;
  data?: string;
  lengths?: number[];
  depths?: number[];
  limit?: number;
  evalLimit?: number;
  maxNewTokens?: number;
  seed?: number;
  side?: 'detection' | 'evaluation' | 'all';
  scorer?: string[];
  answers?: 'generated' | 'forced';
  heads?: string[];
  head?: string[];
  foreignHeads?: boolean;
  k?: number[];
  mode?: string;
  control?: string[];
  controlSeeds?: number;
  calibration?: string;
  out?: string;
}

export function promptOptions(): Option[] {
  return [
    ...modelOptions(),
    parsed('--benchmark <name>', 'starter, nolima, niah or trials', word),
    new Option('--data <path>', 'a local copy of the benchmark, or your own file of trials'),
    parsed('--lengths <list>', 'prompt lengths in tokens, as in 1000,2000', listOf(integerFrom(1))),
    parsed('--depths <list>', "the needle's depths from 0 to 100, as in 0,50,100", listOf(numberIn(0, 100))),
    parsed('--limit <n>', 'the most trials to use', integerFrom(1)),
    parsed('--max-new-tokens <n>', "the longest output (default: the benchmark's)", integerFrom(1)),
    parsed('--seed <n>', 'for the order of trials and for random controls (default: 42)', integerFrom(0)),
  ];
}

export function studyOptions(): Option[] {
  return [...promptOptions(), new Option('--out <dir>', 'the output folder (default: results/MODEL-BENCHMARK)')];
}

export function detectionOptions(): Option[] {
  return [
    parsed('--scorer <list>', 'head scorers (default: locos,attention,wu)', listOf(word)),
    new Option('--answers <how>', 'forced feeds in the gold answer, so every trial counts')
      .choices(['generated', 'forced'])
      .default('generated'),
  ];
}

export function sweepOptions(): Option[] {
  return [
    parsed('--k <list>', 'how many top heads to ablate (default: 1,5,10,20)', listOf(integerFrom(1))),
    parsed('--mode <name>', 'query-mean (default) or query-zero', word),
    parsed('--control <list>', 'any of bottom,random,layer-matched (default: all), or none', listOf(word)),
    parsed(
      '--control-seeds <n>',
      'draws of each random control (default: 2 in run, 3 in ablate)',
      integerFrom(1, 1000),
    ),
    new Option('--calibration <file>', 'a file of trials to take mean queries from'),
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
    new Option('--preset <name>', '60 detection trials, 32 evaluation prompts, few k')
      .choices(['quick'])
      .default('quick'),
    parsed('--eval-limit <n>', 'the most evaluation prompts, if not --limit', integerFrom(1)),
  ];
}

export function sideOption(): Option {
  return new Option('--side <name>', 'which needles (default: detection)').choices(['detection', 'evaluation', 'all']);
}
