import { Option } from 'commander';
import { flagsWith, shardOption, studyOptions } from '../study-options';
import { integerFrom, numberIn, parsed } from '../values';
import type { Command } from './command';

export const STUDY_COMMANDS: Command[] = [
  {
    name: 'run',
    description: 'a whole study: detect, ablate with controls, report',
    options: [...studyOptions('prompts', 'out', 'preset', 'detection', 'sweep'), shardOption()],
    examples: [
      '',
      '--model HuggingFaceTB/SmolLM2-1.7B-Instruct --out smol',
      '--benchmark trials --data mine.jsonl --k 5,10',
      '--preset paper --limit 16 --lengths 500 --k 5,10',
      '--config study.yaml',
    ],
  },
  {
    name: 'detect',
    description: 'score every head',
    options: [...studyOptions('prompts', 'out', 'detection'), shardOption()],
    examples: [
      '--scorer locos,wu --limit 100 --out study',
      '--until-stable 10 --out study',
      '--benchmark nolima --lengths 1000 --depths 0,50,100 --answers forced',
    ],
  },
  {
    name: 'ablate',
    description: 'ablate heads, beside controls',
    options: [...studyOptions('prompts', 'out', 'heads', 'sweep', 'side'), shardOption()],
    examples: [
      '--heads study/heads/locos.json --k 1,5,10 --out study',
      '--heads study/heads/locos.json --minimal --limit 32 --out study',
      '--heads study/heads/locos.json --keep --k 10,20,50 --out study',
      '--head 12-3,14-0 --mode query-zero --control none',
    ],
  },
  {
    name: 'eval',
    description: 'run the benchmark with nothing ablated',
    options: studyOptions('prompts', 'out', 'side'),
    examples: ['--limit 32', '--benchmark trials --data mine.csv'],
  },
  {
    name: 'compress',
    description: 'learn which heads need their whole KV cache, and test dropping the rest',
    options: [
      ...studyOptions(),
      ...flagsWith({
        benchmark: { otherwise: 'tasks of starter and ruler' },
        data: {},
        lengths: { otherwise: '1000, or the prompts of a file as they are' },
        depths: { otherwise: 'three in what is dropped' },
        limit: { help: 'the prompts to learn on', otherwise: '20' },
        evalLimit: { help: 'the held-out prompts', otherwise: '60' },
        maxNewTokens: {},
        seed: {},
        scorer: { help: 'scorers whose rankings are tested too', otherwise: 'none' },
        heads: { help: 'head-score files that are tested too' },
        foreignHeads: {},
        k: { help: 'how many KV groups keep their cache', otherwise: '1/8, 1/4, 1/2 and 3/4 of them' },
        controlSeeds: { help: 'draws of random groups', otherwise: '2' },
        out: { otherwise: 'results/MODEL-compress' },
      }),
      parsed('--steps <n>', 'backward passes to learn from (default: 200)', integerFrom(1)),
      parsed('--tolerance <points>', 'the most accuracy that may be lost (default: 5)', numberIn(0, 100)),
    ],
    examples: [
      '',
      '--set streaming.sink=16 --set streaming.recent=64 --scorer locos',
      '--benchmark trials --data mine.jsonl --tolerance 2',
    ],
  },
  {
    name: 'trials',
    description: 'print the prompts as JSON Lines of tokens',
    options: studyOptions('prompts', 'side'),
    examples: ['--limit 10 > trials.jsonl'],
  },
  {
    name: 'lens fit',
    description: 'fit a lens for the locos-lens scorer, in closed form',
    options: [
      ...studyOptions(),
      new Option('--text <file>', 'any prose').makeOptionMandatory(),
      parsed('--tokens <n>', "the most to use (default: four times the model's width)", integerFrom(1)),
      parsed('--ridge <x>', 'the penalty, as a share of variance (default: 0.1)', numberIn(1e-4, 1e4)),
      new Option('--out <file>', 'where to write it').default('lens.safetensors'),
    ],
    examples: ['--text book.txt --out lens.safetensors'],
  },
];
