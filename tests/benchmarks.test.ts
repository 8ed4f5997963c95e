import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { babilong } from '@locos/benchmark-babilong';
import { controls } from '@locos/benchmark-controls';
import { musique } from '@locos/benchmark-musique';
import { niah } from '@locos/benchmark-niah';
import { groupBy } from '@locos/core';
import { unique } from '@locos/core/internal';
import { planTrials } from '@locos/haystack';
import { wordTokenizer } from '@locos/testkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DATA, FIXTURES, readJson, scratchFile, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { openModel } from './support/models';

const ROWS = readJson(FIXTURES, 'parquet', 'rows.json');
const parquet = (name) => readFileSync(join(FIXTURES, 'parquet', `${name}.parquet`));
const lines = (rows) => rows.map((row) => JSON.stringify(row)).join('\n');

const load = (benchmark, data, options = {}, settings = {}) =>
  benchmark.load({ side: 'all', seed: 1, data, ...settings }, benchmark.options.parse(options));
const textOf = ({ prompt }) => prompt.messages.findLast(({ role }) => role === 'user').content;
const evidenceOf = (item) => item.spans.evidence.map((span) => textOf(item).slice(...span));

function folderOf(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Serves data sets on loopback as the hub does, by `owner/name/path`. */
async function useHub(files) {
  const server = createServer((request, response) => {
    const body = files[request.url.replace(/^\/datasets\/(.*)\/resolve\/\w+/, '$1')];
    if (!body) return response.writeHead(404, { 'x-error-code': 'EntryNotFound' }).end();
    const etag = createHash('sha256').update(body).digest('hex');
    response
      .writeHead(200, { 'x-repo-commit': 'a'.repeat(40), etag, 'content-length': Buffer.byteLength(body) })
      .end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const environment = {
    HF_ENDPOINT: `http://127.0.0.1:${server.address().port}`,
    HF_HOME: scratchFolder(),
    HF_HUB_CACHE: undefined,
    HF_HUB_OFFLINE: undefined,
    HF_TOKEN: undefined,
    no_proxy: '*',
  };
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  onTestFinished(() => {
    server.close().closeAllConnections();
    vi.unstubAllEnvs();
  });
}

test.each([
  [
    'musique',
    musique,
    {},
    'bdsaglam/musique/musique_ans_v1.0_dev.jsonl',
    lines(ROWS.musique),
    [
      {
        'answerable/validation/0000.parquet': parquet('musique'),
        'answerable/train/0000.parquet': '',
        'default/validation/0000.parquet': '',
      },
      { 'dev.parquet': parquet('musique-columns') },
      {
        'data/musique_ans_v1.0_dev.jsonl': lines(ROWS.musique),
        'data/musique_ans_v1.0_test.jsonl': '',
        'data/musique_full_v1.0_dev.jsonl': '',
        'data/dev_test_singlehop_questions_v1.0.json': '',
      },
      { 'musique_full_v1.0_dev.jsonl': lines([...ROWS.musique, { ...ROWS.musique[0], answerable: false }]) },
    ],
  ],
  [
    'babilong',
    babilong,
    { tasks: 'qa1', length: '1M' },
    'RMT-team/babilong/data/qa1/1M.json',
    JSON.stringify(ROWS.babilong),
    [
      { 'data/qa1/1M.json': JSON.stringify(ROWS.babilong), 'data/qa1/1k.json': '', 'data/qa10/1M.json': '' },
      { '1M/qa1-00000-of-00001.parquet': parquet('babilong') },
      { '1M/qa1/0000.parquet': parquet('babilong') },
    ],
  ],
  [
    'controls',
    controls,
    {},
    'aryopg/parametric-arithmetic-eval/data/train-00000-of-00001.parquet',
    parquet('controls'),
    [
      { 'rows.jsonl': lines(ROWS.controls) },
      { 'data/train-00000-of-00001.parquet': parquet('controls'), 'README.md': '' },
    ],
  ],
])(
  '%s gives the same items from the hub and from each layout',
  async (name, create, options, path, content, layouts) => {
    await useHub({ [path]: content });
    const items = await load(create(), undefined, options);
    expect(items.map(({ answers }) => answers[0]).sort()).toEqual(
      ROWS[name].map((row) => row.answer ?? row.target).sort(),
    );
    for (const files of layouts) expect(await load(create(), folderOf(files), options)).toEqual(items);
  },
);

describe('musique', async () => {
  const data = scratchFile(
    'dev.jsonl',
    lines([{ ...ROWS.musique[0], answer: 'Port Zelnik', answer_aliases: ['Z-Town'] }]),
  );
  const [item] = await load(musique(), data);

  test('marks the supporting paragraphs, and keeps them however few are asked for', async () => {
    const [short] = await load(musique(), data, { paragraphs: '1' });
    const supporting = ['Orsk Point\nOrsk Point lies in Vessen.', 'Vessen\nVessen is ruled from Zelník.'];
    expect([item, short].map(evidenceOf)).toEqual([supporting, supporting]);
    expect([item, short].map((one) => textOf(one).includes('Lumley'))).toEqual([true, false]);
  });

  test.each([
    // accuracy, paperAccuracy, exactMatch, f1, tagPresent
    ['So. <answer>Lumley</answer> No: <ANSWER>\nthe port Zelnik.</ANSWER>', [1, 1, 1, 1, 1]],
    ['<answer>Z-Town</answer>', [1, 1, 1, 1, 1]],
    ['<answer>Port Zelnik, North Vessen</answer>', [1, 1, 0, 2 / 3, 1]],
    ['Port Zelnik', [1, 1, 1, 1, 0]],
    ['<answer>Port Zelnik, not Lumley</answer>', [1, 1, 0, 2 / 3, 1]],
    ['<answer>Zelnik</answer>', [0, 0, 0, 2 / 3, 1]],
    ['<answer>Newport Zelnik</answer>', [0, 1, 0, 0.5, 1]],
    ['<answer>Lumley or Port Zelnik</answer>', [0, 1, 0, 2 / 3, 1]],
    ['<answer>Rome, Oslo, Port Zelnik, Bern, Riga</answer>', [0, 1, 0, 0.5, 1]],
    ['It may be Port Zelnik. <answer>Lumley</answer>', [0, 0, 0, 0, 1]],
    ['The passages mention Port Zelnik and', [0, 1, 0, 0, 0]],
    ['<think><answer>Port Zelnik</answer></think>Unsure.', [0, 1, 0, 0, 0]],
    ['<think>Perhaps <answer>Port Zelnik</answer>, but', [0, 1, 0, 0, 0]],
    ['I will use <answer> tags. Port Zelnik? No. <answer>Lumley</answer>', [0, 1, 0, 0, 1]],
    ['', [0, 0, 0, 0, 0]],
  ])('scores %j', (output, [accuracy, paperAccuracy, exactMatch, f1, tagPresent]) => {
    expect(musique().judge(item, output)).toEqual({
      passed: accuracy === 1,
      verdict: accuracy ? 'right' : 'other',
      metrics: { accuracy, paperAccuracy, exactMatch, f1, tagPresent },
    });
  });

  test('without reasoning the reply is begun, and its first line is the answer', async () => {
    const [direct] = await load(musique(), data, { reasoning: 'false' });
    expect([direct.prompt.messages.at(-1).content, direct.decoding]).toEqual([
      'Answer:',
      { maxTokens: 32, stop: 'line' },
    ]);
    expect(
      ['It is Port Zelnik.', 'Lumley\nPort Zelnik'].map((output) => musique().judge(direct, output).passed),
    ).toEqual([true, false]);
  });

  test('thinking reaches the chat template, and sampling the decoding', async () => {
    const items = await load(musique(), data, { thinking: 'true', temperature: '0.7', topP: '0.8', topK: '20' });
    const tokenizer = wordTokenizer();
    const frame = vi.spyOn(tokenizer, 'frame');
    await planTrials([item, ...items], tokenizer, { seed: 1 });
    expect(frame.mock.calls.map(([, options]) => options.thinking)).toEqual([false, true]);
    expect([item, ...items].map(({ decoding }) => decoding.sampling)).toEqual([
      undefined,
      { temperature: 0.7, topP: 0.8, topK: 20 },
    ]);
    await expect(load(musique(), data, { topK: '20' })).rejects.toThrow('Set a temperature');
  });
});

describe('babilong', async () => {
  const input =
    'Mary went to the office. Mary took the milk there. It was a dark night. John moved to the hallway. ' +
    'Mary journeyed to the kitchen. Mary went back to the garden. Mary dropped the milk. Mary moved to the bedroom.';
  const itemFor = async (task, question, target) =>
    (await load(babilong(), scratchFile(`${task}.json`, JSON.stringify([{ input, question, target }]))))[0];

  test.each([
    ['qa1', 'Where is John?', 'hallway', ['John moved to the hallway.']],
    ['qa2', 'Where is the milk?', 'garden', ['Mary went back to the garden.', 'Mary dropped the milk.']],
    [
      'qa3',
      'Where was the milk before the kitchen?',
      'office',
      ['Mary went to the office.', 'Mary took the milk there.', 'Mary journeyed to the kitchen.'],
    ],
    ['qa6', 'Is John in the hallway?', 'yes', [input]],
  ])('finds the facts behind %s', async (task, question, target, facts) => {
    expect(evidenceOf(await itemFor(task, question, target))).toEqual(facts);
  });

  test.each([
    // accuracy, paperAccuracy, babilongAccuracy
    ['<answer>Before the kitchen it was in the office</answer>', [1, 1, 1]],
    ['<answer>office or garden</answer>', [0, 1, 0]],
    ['<answer>The office. Or the garden.</answer>', [0, 1, 1]],
    ['<answer>not the office</answer>', [0, 1, 1]],
    ['<answer>the office, not the garden</answer>', [1, 1, 0]],
    ['<answer>the office and the garden</answer>', [0, 1, 0]],
    ['<answer>the post officer</answer>', [0, 1, 1]],
    ['Mary went to the office. Then she', [0, 1, 0]],
    ['<answer>kitchen</answer>', [0, 0, 0]],
  ])('scores %j', async (output, [accuracy, paperAccuracy, babilongAccuracy]) => {
    const item = await itemFor('qa3', 'Where was the milk before the kitchen?', 'office');
    expect(babilong().judge(item, output)).toMatchObject({
      verdict: accuracy ? 'right' : 'other',
      metrics: { accuracy, paperAccuracy, babilongAccuracy },
    });
  });

  test.each([
    ['qa8', 'What is Mary carrying?', 'apple,milk', 'the milk and the apple', true],
    ['qa8', 'What is Mary carrying?', 'apple,milk', 'apple, milk', true],
    ['qa8', 'What is Mary carrying?', 'apple,milk', 'the apple or the milk', false],
    ['qa8', 'What is Mary carrying?', 'apple,milk', 'the apple', false],
    ['qa9', 'Is John in the office?', 'no', 'No, he is not', true],
    ['qa9', 'Is John in the office?', 'no', 'I have no idea', false],
    ['qa9', 'Is John in the office?', 'no', 'yes or no', false],
    ['qa7', 'How many objects is Mary carrying?', 'two', '2', true],
    ['qa19', 'How do you go from the office to the garden?', 'n,e', 'n,e', true],
    ['qa19', 'How do you go from the office to the garden?', 'n,e', 'e,n', false],
  ])('on %s, %s with the target %s judges %j %s', async (task, question, target, answer, right) => {
    expect(babilong().judge(await itemFor(task, question, target), `<answer>${answer}</answer>`).passed).toBe(right);
  });

  test('says what a copy holds when it lacks what was asked for', async () => {
    const data = folderOf({ '1k/qa2.json': '', '2k/qa2.json': '' });
    await expect(load(babilong(), data)).rejects.toThrow('babilong.length=1k or 2k');
    await expect(load(babilong(), data, { tasks: 'qa2,qa3', length: '2k' })).rejects.toThrow(
      /no qa3 at 2k.*qa2 at 1k, qa2 at 2k/,
    );
  });
});

test.each([
  // accuracy, paperAccuracy, exactMatch
  ['France', 'france', [1, 1, 1]],
  ['France', 'France.', [1, 0, 1]],
  ['France', 'Lyon is in France', [1, 0, 0]],
  ['France', 'Spain or France', [0, 0, 0]],
  ['-6', '(1 - 4) * 2 = −6', [1, 0, 0]],
  ['-6', '6', [0, 0, 0]],
  ['-6', '-6.5', [0, 0, 0]],
  ['-6', '-5, -6, -7', [0, 0, 0]],
])('a control whose answer is %s scores %j', async (answer, output, [accuracy, paperAccuracy, exactMatch]) => {
  const items = await load(controls(), scratchFile('rows.jsonl', lines(ROWS.controls)));
  const item = items.find(({ answers }) => answers[0] === answer);
  expect(controls().judge(item, output)).toMatchObject({
    verdict: accuracy ? 'right' : 'other',
    metrics: { accuracy, paperAccuracy, exactMatch },
  });
});

test('controls make trials with no needle', async () => {
  const items = await load(controls(), scratchFile('rows.csv', 'Question;Answer\nWhat is 2 + 2?;4'));
  const { tokenizer } = await openModel(tinyCheckpoint('llama'));
  const { tokens, spans } = (await planTrials(items, tokenizer, { seed: 1 })).trials[0].build();
  expect([spans.evidence, tokenizer.decode(tokens.slice(...spans.question[0]))]).toEqual([[], 'What is 2 + 2?']);
});

describe('niah', () => {
  test("reads a user's aliases, names an unknown field, and joins needles that differ by a full stop", async () => {
    const row = { needle: 'Ann lives in the USA.', question: 'Where?', answer: 'USA' };
    const rows = [
      { ...row, aliases: ['United States'], clusters: 'a' },
      { ...row, needle: 'ann lives in the USA', cluster: 'b' },
      { ...row, needle: 'Bo lives in the USA.' },
    ];
    const [data, filler] = [scratchFile('needles.json', JSON.stringify(rows)), scratchFile('book.txt', 'It rained.')];
    const notes = [];
    const items = await niah().load({ side: 'all', seed: 1, data, onNote: (note) => notes.push(note) }, { filler });
    expect([items[0].answers, notes]).toEqual([['USA', 'United States'], [expect.stringContaining('"clusters"')]]);
    expect(items.map(({ cluster }) => cluster)).toEqual(['b', 'b', 'Bo lives in the USA.']);
  });

  test('has ten built-in needles a side, in a book from the hub, each holding its answer', async () => {
    await useHub({ 'amodaresi/NoLiMa/haystack/rand_shuffle/rand_book_1.txt': 'It rained.' });
    const sides = [
      await load(niah(), undefined, {}, { side: 'detection' }),
      await load(niah(), undefined, {}, { side: 'evaluation' }),
    ];
    expect([...sides.map(({ length }) => length), unique(sides.flat().map(({ cluster }) => cluster)).length]).toEqual([
      10, 10, 20,
    ]);
    for (const item of sides.flat()) {
      expect([textOf(item).slice(...item.spans.answer[0]), item.filler.text]).toEqual([item.answers[0], 'It rained.']);
    }
  });

  test('on a base model, ends its prompt at the colon, and its gold opens with a space', async () => {
    const data = scratchFile('mine.csv', 'Needle,Question,Answer\nThe code is 4711.,What is the code?,4711');
    const items = await load(niah(), data, { filler: scratchFile('book.txt', 'It rained.') });
    const { chat_template, ...plain } = readJson(FIXTURES, 'tokenizers', 'bytes', 'tokenizer_config.json');
    const files = { 'tokenizer_config.json': JSON.stringify(plain), 'chat_template.jinja': null };
    const { tokenizer } = await openModel(tinyCheckpoint('llama', files));
    const grid = { lengths: [200], depths: [50], snap: false };
    const { tokens, gold } = (await planTrials(items, tokenizer, { grid, seed: 1 })).trials[0].build();
    expect(tokenizer.decode(tokens)).toMatch(/Question: What is the code\?\n\nAnswer:$/);
    expect(gold.text).toBe(' 4711');
  });

  test('with no hub, asks for filler', async () => {
    await useHub({});
    await expect(load(niah())).rejects.toThrow('`set: niah.filler=FILE`');
  });

  test("takes a user's needles and a folder of filler", async () => {
    const data = scratchFile('mine.csv', 'Needle,Question,Answer\nThe code is 4711.,What is the code?,4711');
    const filler = folderOf({ 'b.txt': 'Two.', 'a.txt': 'One.', 'cover.jpg': '\xff' });
    const [item] = await load(niah(), data, { filler });
    expect([evidenceOf(item), item.answers, item.filler.text]).toEqual([
      ['The code is 4711.'],
      ['4711'],
      'One.\n\nTwo.',
    ]);
  });
});

describe.skipIf(!DATA)('published data (skipped without LOCOS_TEST_DATA)', () => {
  const counts = (items) =>
    Object.fromEntries(groupBy(items, ({ group }) => group).map((group) => [group[0].group, group.length]));

  test.each([
    ['musique', musique, { '2-hop': 45, '3-hop': 32, '4-hop': 23 }],
    ['babilong', babilong, { qa2: 100, qa3: 100 }],
    ['controls', controls, { popqa: 300, arithmetic: 300 }],
  ])(
    '%s loads whole, any first items are a balanced seeded sample, and the right answer is right',
    async (name, create, groups) => {
      const items = await load(create(), join(DATA, name));
      expect(counts(items)).toEqual(groups);
      expect(unique(Object.values(counts(items.slice(0, 12))))).toEqual([12 / Object.keys(groups).length]);
      expect((await load(create(), join(DATA, name), {}, { seed: 2 }))[0].id).not.toBe(items[0].id);
      const scores = items.flatMap((item) =>
        Object.values(create().judge(item, `<answer>${item.answers[0]}</answer>`).metrics),
      );
      expect(unique(scores)).toEqual([1]);
    },
  );

  test.each(['0k', '1k', '2k'])(
    'every BABILong story at %s replays to as many facts as its task needs',
    async (length) => {
      const items = await load(babilong(), join(DATA, 'babilong'), { length });
      expect(unique(items.map(({ group, spans }) => `${group} ${spans.evidence.length}`)).sort()).toEqual([
        'qa2 2',
        'qa3 3',
      ]);
    },
  );
});
