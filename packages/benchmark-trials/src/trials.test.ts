import { expect, test } from 'vitest';
import { scratchFile } from '../../../tests/support/fixtures';
import { trials } from './index';

const load = (name: string, content: string | Uint8Array, side = 'all') =>
  trials().load({ data: scratchFile(name, content), side, seed: 1 }, {});

const row = {
  id: 'a',
  context: 'It rained, then\n"cleared". Mira has 7 bees.',
  needle: 'Mira has 7 bees.',
  question: 'How many?',
  answer: '7',
};
const cells = ['a', '"It rained, then\n""cleared"". Mira has 7 bees."', row.needle, row.question, '7'];
const table = (separator: string, header = Object.keys(row)) => `${header.join(separator)}\n${cells.join(separator)}\n`;
const line = (changes: object) => JSON.stringify({ ...row, ...changes });

test.each([
  ['lines.jsonl', `\n${line({})}\r\n\r\n`],
  ['number.jsonl', line({ answer: 7 })],
  ['spaces.jsonl', line({ needle: 'Mira\u00a0has\n7  bees.' })],
  ['array.json', `\ufeff${JSON.stringify([row], null, 2)}`],
  ['one.json', JSON.stringify(row, null, 2)],
  ['comma.csv', table(',')],
  ['tab.tsv', table('\t')],
  ['windows.csv', `\ufeffsep=;\n${table(';')};;;;\n`.replaceAll('\n', '\r\n')],
  ['titled.txt', `My trials, "draft\n\n${table(',', ['ID', ' Context', '"Needle"', 'QUESTION ', 'Answer'])}`],
])('%s gives the same item', async (name, content) => {
  const [item, ...rest] = await load(name, content);
  expect(rest).toEqual([]);
  expect(item).toMatchObject({ id: 'a', answers: ['7'], spans: { evidence: [[27, 43]] } });
  expect(item.prompt.messages[0].content.startsWith(row.context)).toBe(true);
});

test.each([
  ['t.jsonl', '{"tokens":[5,6,7],"needle":[1,3],"answer":" Mira"}'],
  ['t.csv', 'tokens,needle,answer\n"[5,6,7]","[1,3]"," Mira"'],
  ['t.tsv', 'id\ttokens\tneedle\tanswer\n\t[5,6,7]\t[1,3]\t Mira'],
])('%s keeps tokens and their answer as written', async (name, content) => {
  expect(await load(name, content)).toMatchObject([
    { id: 'row-1', prompt: { tokens: [5, 6, 7] }, spans: { evidence: [[1, 3]] }, answers: [' Mira'] },
  ]);
});

test.each([
  ['', 'holds no trials'],
  [`${line({})}\n{"id":`, 'line 2 is not valid JSON'],
  [`${line({})}\n\n${line({ id: 'b', answer: undefined })}`, 'line 3 has no "answer"'],
  [`${line({})}\n${line({})}`, 'line 2 repeats the id "a"'],
  [line({ needle: 'Omar' }), 'the needle is not in the context'],
  [line({ context: `${row.needle} ${row.needle}` }), 'ambiguous'],
  ['{"tokens":[5,6],"needle":[1,3],"answer":"x"}', '[1,3] is not a range of its 2 tokens'],
  ['{"tokens":[5,-6],"needle":[0,1],"answer":"x"}', '"tokens.1"'],
  ['a,b\n1,2', 'no header row'],
  ['Title\ncontext,needle,question,answer\nx, y,x,q,a', 'line 3 has more cells than the header'],
  [Buffer.from('context,needle\ncaf\xe9', 'latin1'), 'Save it as UTF-8'],
])('%j is refused with its place and cause', async (content, message) => {
  await expect(load('file', content)).rejects.toThrow(message);
});

test('a question span, substitutes and an empty needle are read', async () => {
  const content = 'tokens,needle,question_span,answer,substitutes\n"[5,6,7]",[],"[1,3]",Mira,"[""Omar""]"';
  expect(await load('t.csv', content)).toMatchObject([
    { spans: { evidence: [], question: [[1, 3]] }, substitutes: ['Omar'] },
  ]);
  expect(await load('t.jsonl', line({ substitutes: [8] }))).toMatchObject([{ substitutes: ['8'] }]);
});

test('rows with one needle stay on one side', async () => {
  const content = ['rained', 'Mira', 'rained', 'Mira'].map((needle, id) => line({ id, needle })).join('\n');
  const sides = await Promise.all(
    ['detection', 'evaluation'].map(async (side) => (await load('f', content, side)).map(({ id }) => id).join()),
  );
  expect(sides.sort()).toEqual(['0,2', '1,3']);
  await expect(load('f', line({}), 'detection')).rejects.toThrow('only one');
});

test('a needle may be as long as the limit, and no longer', async () => {
  const needle = `${'é. '.repeat(3333)}x`;
  expect(await load('f', line({ context: needle, needle }))).toHaveLength(1);
  await expect(load('f', line({ context: `${needle}x`, needle: `${needle}x` }))).rejects.toThrow(
    'over 10000 characters',
  );
});
