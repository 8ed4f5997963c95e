import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scratchFile } from '../../../tests/support/fixtures';
import { trials } from './index';

const load = (name: string, content: string | Uint8Array, side = 'all', onNote = undefined) =>
  trials().load({ data: scratchFile(name, content), side, seed: 1, onNote }, {});

async function notesOn(...lines: string[]) {
  const notes = [];
  await load('f', lines.join('\n'), 'all', (note) => notes.push(note));
  return notes;
}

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
  ['unicode.txt', Buffer.from(`\ufeff${table('\t').replaceAll('\n', '\r\n')}`, 'utf16le')],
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
  ['t.jsonl', '{"tokens":[5.0,"6",7],"needle":[1.0,3.0],"answer":" Mira"}'],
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
  [line({ rivals: ['8', '7.'] }), 'line 1: the rival "7." is also a right answer'],
  [line({ aliases: ['seven'], rivals: ['Seven'] }), 'the rival "Seven" is also a right answer'],
  ['{"tokens":[5,6],"needle":[0,1],"answer":" Bo","rivals":["Bo"]}', 'the rival "Bo" is also a right answer'],
  [line({ aliases: 'seven; VII' }), 'field "aliases": expected a list'],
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
  const content = ['rained', 'Mira', 'rained', 'Mira']
    .map((needle, id) => line({ id, needle, question: `Q${id}` }))
    .join('\n');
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

describe('answers', () => {
  test.each([
    ['"answer":"USA","aliases":["United States","USA"]', ['USA', 'United States']],
    ['"answer":["USA","US"],"aliases":"America"', ['USA', 'US', 'America']],
    ['"answer":19.90,"aliases":[3.0,12345678901234567891]', ['19.90', '3.0', '12345678901234567891']],
    ['"answer":"[1, 2]"', ['[1, 2]']],
  ])('%s in JSON', async (fields, answers) => {
    for (const prompt of ['"context":"a","needle":"a","question":"q"', '"tokens":[1],"needle":[0,1]']) {
      expect(await load('f', `{${prompt},${fields}}`)).toMatchObject([{ answers }]);
    }
  });

  test.each([
    ['["Mira","Mira Lee"]', ['Mira', 'Mira Lee']],
    ['[19.90, "twenty"]', ['19.90', 'twenty']],
    [`['Mira', "O'Lee", 'a\\xa0\\'b\\'']`, ['Mira', "O'Lee", "a\u00a0'b'"]],
    ["['Mira' 'Mira Lee']", ['Mira', 'Mira Lee']],
    ['[sic] Mira', ['[sic] Mira']],
    ['[Mira]', ['[Mira]']],
    ['["[1, 2]"]', ['[1, 2]']],
  ])('%s in a table', async (cell, answers) => {
    const content = `context,needle,question,Answer\na,a,q,"${cell.replaceAll('"', '""')}"`;
    expect(await load('t.csv', content)).toMatchObject([{ answers }]);
  });

  test.each(
    [
      ['answer', 'x'.repeat(1e7), 'over 10000 characters'],
      ['answer', ['x', 'x'.repeat(10_001)], 'over 10000 characters'],
      ['answer', Array(11).fill('x'.repeat(10_000)), '100000 characters'],
      ['aliases', Array(1001).fill('x'), 'over 1000 texts'],
      ['rivals', ['x'.repeat(10_001)], 'over 10000 characters'],
      ['id', 'x'.repeat(10_001), 'over 10000 characters'],
    ].map(([field, value, message]) => [field, message, value]),
  )('%s is refused: %s', async (field, message, value) => {
    for (const content of [line({ [field]: value }), line({ tokens: [1], needle: [0, 1], [field]: value })]) {
      await expect(load('f', content)).rejects.toThrow(new RegExp(`field "${field}.*${message}`));
    }
  });
});

describe('notes', () => {
  test('unknown fields are named once', async () => {
    const notes = await notesOn(line({}), line({ id: 'b', clusters: 1 }), line({ id: 'c', clusters: 2, alias: 'x' }));
    expect(notes).toEqual([
      expect.stringMatching(/ignored: "clusters", "alias" \(first in .*line 2\).*aliases.*cluster/),
    ]);
  });

  test('what "locos trials" prints, and rivals that the prompt offers, need none', async () => {
    const printed = '{"tokens":[5,6],"needle":[0,1],"answer":"x","rivals":["y"],"cluster":"c","length":2,"depth":0}';
    const offered = line({
      context: `Zoe\u0308, ANN\nLee, 민수가. ${row.needle}`,
      rivals: ['Zoë', 'Ann Lee', '민수', 'many'],
    });
    expect(await notesOn(printed, offered)).toEqual([]);
  });

  test.each(['Omar', 'Mir', 'ees'])('the rival %s is not in the prompt', async (rival) => {
    const notes = await notesOn(line({ rivals: ['bees', rival] }), line({ id: 'b', rivals: ['9'] }));
    expect(notes).toEqual([
      expect.stringContaining(`line 1: the rival "${rival}" is not in the prompt, and likewise in 1`),
    ]);
  });

  test('clusters that had to be joined are named', async () => {
    const notes = await notesOn(line({ cluster: 'x' }), line({ id: 'b', cluster: 'y' }));
    expect(notes).toEqual([expect.stringContaining('line 2: the cluster "y" is joined to "x"')]);
  });
});

test('a rival that is listed twice counts once', async () => {
  expect(await load('f', line({ rivals: ['bees', 'Bees', 'rained'] }))).toMatchObject([{ rivals: ['bees', 'rained'] }]);
});

describe('the needle', () => {
  async function found(context, needle) {
    const [{ prompt, spans }] = await load('f', line({ context, needle }));
    return prompt.messages[0].content.slice(...spans.evidence[0]);
  }

  test('is found whatever the normal form of each of its words, and the spacing', async () => {
    const words = ['Zoë', 'Việt', '서울', 'ガス', 'ﬁn', '３８', 'Å', '🐝', 'q\u0307\u0323', 'x'];
    const spelling = fc.tuple(fc.constantFrom('NFC', 'NFD', 'NFKC', 'NFKD'), fc.constantFrom(' ', '\n ', '\u00a0'));
    const phrase = fc.array(fc.tuple(fc.constantFrom(...words), spelling, spelling), { maxLength: 5 });
    const spell = (list, side) => list.map((entry) => entry[0].normalize(entry[side][0]) + entry[side][1]).join('');
    const property = fc.asyncProperty(phrase, phrase, async (before, inside) => {
      const [inContext, needle] = [1, 2].map((side) => `<${spell(inside, side)}>`);
      expect(await found(`${spell(before, 1)}${inContext} é`, needle)).toBe(inContext);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test.each([
    ['A café, a cafe.', 'cafe'],
    ['각 가', '가'],
    ['x2 and x²', 'x²'],
    ['aabaabaaab', 'aabaaab'],
  ])('in %s, %s occurs once', async (context, needle) => expect(await found(context, needle)).toBe(needle));

  test.each([
    ['Zoë and Zoe\u0308', 'Zoë'],
    ['ababa', 'aba'],
  ])('in %s, %s occurs twice', async (context, needle) => {
    await expect(found(context, needle)).rejects.toThrow('ambiguous');
  });

  test('may be 4,900 short words, in a context that repeats them', async () => {
    const needle = `b${' a'.repeat(4899)}`;
    expect(await found(`${'a '.repeat(500_000)}${needle}.`, needle)).toBe(needle);
  });
});
