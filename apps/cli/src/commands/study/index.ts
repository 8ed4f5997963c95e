import type { Command } from '../command';
import {
  detectionOptions,
  headOptions,
  presetOptions,
  promptOptions,
  sideOption,
  studyOptions,
  sweepOptions,
} from './options';

const load: Command['load'] = () => import('./study');

export const STUDY_COMMANDS: Command[] = [
  {
    name: 'run',
    description: 'a whole study: detect, ablate with controls, report',
    options: [...studyOptions(), ...presetOptions(), ...detectionOptions(), ...sweepOptions()],
    examples: [
      '',
      '--model HuggingFaceTB/SmolLM2-1.7B-Instruct --out smol',
      '--benchmark trials --data mine.jsonl --k 5,10',
    ],
    load,
  },
  {
    name: 'detect',
    description: 'score every head',
    options: [...studyOptions(), ...detectionOptions()],
    examples: [
      '--scorer locos,wu --limit 100 --out study',
      '--benchmark nolima --lengths 1000 --depths 0,50,100 --answers forced',
    ],
    load,
  },
  {
    name: 'ablate',
    description: 'ablate heads, beside controls',
    options: [...studyOptions(), ...headOptions(), ...sweepOptions()],
    examples: [
      '--heads study/heads/locos.json --k 1,5,10 --out study',
      '--head 12-3,14-0 --mode query-zero --control none',
    ],
    load,
  },
  {
    name: 'eval',
    description: 'run the benchmark with nothing ablated',
    options: studyOptions(),
    examples: ['--limit 32', '--benchmark trials --data mine.csv'],
    load,
  },
  {
    name: 'trials',
    description: 'print the prompts as JSON Lines of tokens',
    options: [...promptOptions(), sideOption()],
    examples: ['--limit 10 > trials.jsonl'],
    load: () => import('./trials'),
  },
];
