import type { HeadFormat } from '@locos/heads';
import { Option } from 'commander';
import { integerFrom, listOf, parsed } from '../values';
import type { Command } from './command';

/** Who reads each format, and how it is given to them. */
export const FORMAT_USES: Record<HeadFormat, string> = {
  locos: 'Ablate it with "locos ablate --heads", or load it with the paper authors\' package.',
  wu: "Wu et al.'s scripts read it as head_score/MODEL.json, and DeCoRe as MODEL.json in its retrieval_heads_dir.",
  headkv: "Put it in place of the model's file in HeadKV's Important_Head/head_score.",
  'duo-attention':
    'Give the folder to DuoAttention as attn_load_dir. For kvpress, import LocosPress from locos_press.py.',
  qrretriever: 'Give it to QRRetriever as config_or_config_path.',
  qrhead: "It has the shape of the file that QRHead's detector writes.",
  compresskv: 'Give it to CompressKV as --importance_head_path.',
  dysco: "Put its line in place of selected_heads in one of DySCO's config files.",
  csv: 'Open it in a spreadsheet; the best head comes first.',
};

export interface HeadFileOptions {
  queryHeads?: number;
  kvHeads?: number;
  force?: boolean;
}

function headFileOptions(): Option[] {
  return [
    parsed('--query-heads <n>', 'query heads in a layer, where a file does not say', integerFrom(1, 4096)),
    parsed('--kv-heads <n>', 'key/value heads in a layer, where a file does not say', integerFrom(1, 4096)),
    new Option('--force', 'replace a file that holds something else'),
  ];
}

export const HEAD_COMMANDS: Command[] = [
  {
    name: 'compare',
    description: 'measure how far two head files agree',
    args: [
      ['<a>', 'a head file, in any format that "locos export" writes'],
      ['<b>', 'another'],
    ],
    options: [
      parsed('--k <list>', 'how many of the best heads to compare (default: 1,5,10,20,50,100)', listOf(integerFrom(1))),
      new Option('--consensus <dir>', "for each k, write the heads in both files' top k, and in each alone"),
      ...headFileOptions(),
    ],
    examples: ['study/heads/locos.json study/heads/wu.json', 'locos.json wu.json --k 10,20 --consensus sets'],
  },
  {
    name: 'export',
    description: 'write head scores in the format that another tool reads',
    args: [['<file>', 'a head file, in any of these formats']],
    options: [
      new Option('--format <name>', 'whose format').choices(Object.keys(FORMAT_USES)).makeOptionMandatory(),
      new Option('--out <path>', 'the file to write; a folder for duo-attention').makeOptionMandatory(),
      parsed('--top <n>', 'for qrretriever and dysco, how many heads to list (default: 16)', integerFrom(1)),
      new Option('--fold <how>', "for duo-attention, how a KV group's heads are combined (default: mean)").choices([
        'mean',
        'max',
      ]),
      new Option('--model <id>', "for qrretriever, the model's hub id (default: the one in the file)"),
      ...headFileOptions(),
    ],
    examples: [
      'study/heads/locos.json --format csv --out heads.csv',
      'study/heads/locos.json --format duo-attention --fold max --out pattern',
    ],
  },
];
