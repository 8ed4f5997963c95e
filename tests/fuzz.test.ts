import { readFileSync, writeFileSync } from 'node:fs';
import { babilong } from '@locos/benchmark-babilong';
import { controls } from '@locos/benchmark-controls';
import { musique } from '@locos/benchmark-musique';
import { niah } from '@locos/benchmark-niah';
import { nolima } from '@locos/benchmark-nolima';
import { ruler } from '@locos/benchmark-ruler';
import { trials } from '@locos/benchmark-trials';
import { UserError } from '@locos/core';
import { readProse } from '@locos/records';
import { readHeader } from '@locos/safetensors';
import { expect, test } from 'vitest';
import { FIXTURES, readJson, scratchFile } from './support/fixtures';
import { damagedCopies } from './support/fuzz';

const COPIES = 400;
const ROWS = readJson(FIXTURES, 'parquet', 'rows.json');
const filler = scratchFile('book.txt', 'It rained.');

/** Every copy is read or refused with the file's name, and both happen. */
async function fuzz(name, copies, read) {
  const path = scratchFile(name, '');
  const outcomes = new Set();
  for (const copy of copies) {
    writeFileSync(path, copy);
    try {
      await read(path);
      outcomes.add('read');
    } catch (error) {
      if (!(error instanceof UserError && error.message.includes(path))) {
        throw new Error(`On ${JSON.stringify(copy.toString())}`, { cause: error });
      }
      outcomes.add('refused');
    }
  }
  expect([...outcomes].sort()).toEqual(['read', 'refused']);
}

const NOLIMA = {
  id: '1',
  needle: '{CHAR} keeps {1}.',
  questions: { onehop: 'Who makes {2}?' },
  distractors: { onehop: 'I like {2}.' },
  character_set: ['Ann', 'Bo'],
  tests: { T1: { input_args: ['bees', 'honey'] } },
  task_template: 'Read: {haystack} Q: {question}',
};

test.each([
  ['trials.jsonl', trials, ROWS.trials.map((row) => JSON.stringify(row)).join('\n')],
  [
    'trials.csv',
    trials,
    'context,needle,question,answer,rivals\n"A, ""b"".\nAnn (7) won.",Ann (7) won.,Who?,Ann,"[""Bo""]"\n',
  ],
  [
    'ruler.csv',
    ruler,
    'context,question,answer_prefix,answer,task\nA code is 12. So.,Which?,It is,"[""12""]",niah_single_1\n',
  ],
  ['needles.tsv', niah, 'needle\tquestion\tanswer\nThe key is blue.\tWhat is the key?\tblue\n', { filler }],
  ['set.json', nolima, JSON.stringify([NOLIMA]), { filler, distractors: true }],
  ['dev.json', musique, JSON.stringify([...ROWS.musique, { ...ROWS['musique-columns'][0], id: '3hop1__3' }])],
  ['qa1.json', babilong, JSON.stringify(ROWS.babilong)],
  ['controls.json', controls, JSON.stringify(ROWS.controls)],
])('a damaged %s gives sound items or a message', async (name, create, content, options = {}) => {
  const benchmark = create();
  await fuzz(name, damagedCopies(content, COPIES), async (data) => {
    for (const item of await benchmark.load({ data, side: 'all', seed: 1 }, benchmark.options.parse(options))) {
      const { length } = item.prompt.tokens ?? item.prompt.messages.findLast(({ role }) => role === 'user').content;
      const spans = Object.values(item.spans).flatMap((list) => list ?? []);
      expect(spans.filter(([start, end]) => !(start >= 0 && start < end && end <= length))).toEqual([]);
      expect(
        Object.values(benchmark.judge(item, item.answers[0]).metrics).every((value) => value >= 0 && value <= 1),
      ).toBe(true);
    }
  });
});

test('damaged filler gives text or a message', async () => {
  const viewer = '{"features":[],"rows":[{"text":"One \\"\\u00e9\\".\\nTwo"},{"text":"Cut \\u00';
  const book =
    '*** START OF THE PROJECT GUTENBERG EBOOK X ***\nOne and\ntwo 風\n\nthree.\n*** END OF THE PROJECT GUTENBERG';
  const copies = [viewer, book].flatMap((content) => damagedCopies(content, COPIES));
  await fuzz('book.txt', copies, async (path) => expect(await readProse(path)).not.toBe(''));
});

test('a damaged safetensors header gives tensors inside the file, or a message', async () => {
  const header = JSON.stringify({
    __metadata__: { format: 'pt' },
    a: { dtype: 'F32', shape: [2, 3], data_offsets: [0, 24] },
    b: { dtype: 'BF16', shape: [4], data_offsets: [24, 32] },
  });
  const framed = (text) => {
    const length = Buffer.alloc(8);
    length.writeUInt32LE(Buffer.byteLength(text));
    return Buffer.concat([length, Buffer.from(text), Buffer.alloc(32)]);
  };
  const copies = [
    ...damagedCopies(header, 3 * COPIES).map(framed),
    ...damagedCopies(framed(header), COPIES),
    ...['null', '[]', '7', ''].map(framed),
  ];
  await fuzz('model.safetensors', copies, (path) => {
    for (const { dtype, shape, offset } of readHeader(path).tensors) {
      const bytes = shape.reduce((product, size) => product * size, { F32: 4, BF16: 2, F16: 2 }[dtype] ?? 0);
      expect(offset + bytes).toBeLessThanOrEqual(readFileSync(path).length);
    }
  });
});
