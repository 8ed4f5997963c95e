import { ruler } from '@locos/benchmark-ruler';
import { groupBy } from '@locos/core';
import { planTrials } from '@locos/haystack';
import { expect, test } from 'vitest';
import { scratchFile, tinyCheckpoint } from './support/fixtures';
import { openModel } from './support/models';

const benchmark = ruler();
const load = (options = {}, settings = {}) =>
  benchmark.load({ side: 'all', seed: 1, ...settings }, benchmark.options.parse(options));
const textOf = ({ prompt }) => prompt.messages[0].content;

/** Works the answer out from the prompt's text alone. */
function solve(text) {
  const [body, question] = text.split('Question: ');
  const most = /Which (\d+) words/.exec(question)?.[1];
  if (most) {
    const words = body.split('follows.')[1].match(/[a-z-]+/g);
    return groupBy(words, String)
      .sort((a, b) => b.length - a.length)
      .slice(0, Number(most))
      .map(([word]) => word);
  }
  const value = /have the value (\d+)/.exec(question)?.[1];
  const values = {};
  for (const [, name, given] of body.matchAll(/Let (\w+) = (\w+)\./g)) values[name] = values[given] ?? given;
  if (value) return Object.keys(values).filter((name) => values[name] === value);
  const keys = question.match(/[\w-]+/g);
  return [...body.matchAll(/A code for (\S+) is (\S+)\./g)]
    .filter(([, key]) => keys.includes(key))
    .map(([, , code]) => code);
}

test('in every task and at any length, the text has just the gold answer', async () => {
  const items = await load({}, { count: 44 });
  const { tokenizer } = await openModel(tinyCheckpoint('llama'));
  const grid = { lengths: [1900, 9000], depths: [0, 60], snap: false };
  const { trials } = await planTrials(items, tokenizer, { grid, seed: 1 });
  expect(new Set(items.map(({ group }) => group)).size).toBe(11);
  for (const item of items) expect(solve(textOf(item)).sort(), item.id).toEqual(item.answers[0].split(', ').sort());
  for (const { id, item, build } of trials) {
    const { tokens, spans } = build();
    expect(solve(tokenizer.decode(tokens)).sort(), id).toEqual(item.answers[0].split(', ').sort());
    const needles = tokenizer.decode(spans.evidence.flatMap((span) => tokens.slice(...span)));
    expect(benchmark.judge(item, needles).passed, id).toBe(!['cwe', 'fwe'].includes(item.group));
  }
});

test('the sides share no answer, detection has needles, and a larger count only adds items', async () => {
  const [found, tested] = await Promise.all(['detection', 'evaluation'].map((side) => load({}, { side })));
  const answers = new Set(found.map((item) => item.answers[0]));
  expect(tested.filter((item) => answers.has(item.answers[0]))).toEqual([]);
  expect(found.filter(({ spans }) => spans.evidence.length === 0)).toEqual([]);
  expect(await load({}, { side: 'evaluation', count: 13 })).toEqual(tested.slice(0, 13));
  await expect(load({ tasks: 'vt,qa_1' })).rejects.toThrow('ruler has no task "qa_1"');
});

const ROWS = [
  {
    context: 'Rain fell. Its number is 12. Or it is 345. So.\n',
    question: 'Which?',
    answer_prefix: 'They are',
    answer: ['345', '12'],
    task: 'niah_multivalue',
    max_new_tokens: 9,
  },
  {
    context: 'She left Paris, France.\n',
    question: 'Where?',
    answer_prefix: 'Answer:',
    answer: ['Paris, France', 'Lutetia'],
    task: 'qa_1',
    max_new_tokens: 32,
  },
];

test("kvpress's rows keep their text, and are scored as RULER scores them", async () => {
  const items = await load({}, { data: scratchFile('rows.json', JSON.stringify(ROWS)) });
  const [list, question] = ['niah_multivalue', 'qa_1'].map((task) => items.find(({ group }) => group === task));
  expect(list.prompt.messages.map(({ content }) => content)).toEqual([`${ROWS[0].context}Which?`, 'They are']);
  expect(list.spans.evidence.map((span) => textOf(list).slice(...span))).toEqual([
    'Its number is 12.',
    'Or it is 345.',
  ]);
  expect([textOf(list).slice(...list.spans.question[0]), list.decoding]).toEqual([
    'Which?',
    { maxTokens: 9, stop: 'turn' },
  ]);
  expect(benchmark.judge(list, '12 and 99').metrics).toEqual({ accuracy: 0, ruler: 0.5 });
  expect(benchmark.judge(list, '1. 12\n2. 345').metrics).toEqual({ accuracy: 1, ruler: 1 });
  expect(['in LUTETIA', 'Paris'].map((output) => benchmark.judge(question, output).metrics.ruler)).toEqual([1, 0]);
});

test('a table gives the same items', async () => {
  const cell = (value) => `"${(Array.isArray(value) ? JSON.stringify(value) : String(value)).replaceAll('"', '""')}"`;
  const table = [Object.keys(ROWS[0]).map((name) => name.toUpperCase()), ...ROWS.map(Object.values)].map((row) =>
    row.map(cell).join(';'),
  );
  const [fromTable, fromJson] = await Promise.all(
    [scratchFile('rows.csv', table.join('\r\n')), scratchFile('rows.json', JSON.stringify(ROWS))].map((data) =>
      load({}, { data }),
    ),
  );
  expect(fromTable).toEqual(fromJson);
});
