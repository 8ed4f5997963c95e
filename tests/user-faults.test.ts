// Faults that users of neighbouring tools have met, as far as they concern prompts, data and metrics.
import { musique } from '@locos/benchmark-musique';
import { niah } from '@locos/benchmark-niah';
import { starter } from '@locos/benchmark-starter';
import { trials } from '@locos/benchmark-trials';
import { planTrials, resolveGrid } from '@locos/haystack';
import { judgeAnswer } from '@locos/metrics';
import { expect, test } from 'vitest';
import { FIXTURES, readJson, scratchFile, tinyCheckpoint } from './support/fixtures';
import { loadModel, openModel } from './support/models';

const { tokenizer } = await openModel(tinyCheckpoint('llama'));
const load = (benchmark, rows, options = {}) =>
  benchmark.load(
    { data: scratchFile('rows.json', JSON.stringify(rows)), side: 'all', seed: 1 },
    benchmark.options.parse(options),
  );
const textAt = ({ tokens }, span) => tokenizer.decode(tokens.slice(...span)).trim();

test('an answer may be part of the needle or not, and its span shows which', async () => {
  const needle = 'Mira lives by the Louvre.';
  const rows = ['the Louvre', 'Paris'].map((answer) => ({ needle, question: 'Where does Mira live?', answer }));
  const items = await load(niah(), rows, { filler: scratchFile('book.txt', 'It rained all day.') });
  const plan = await planTrials(items, tokenizer, {
    grid: resolveGrid({ lengths: [300], depths: [50] }, 300),
    seed: 1,
  });
  const [inside, outside] = plan.trials.map(({ build }) => build());
  expect([inside, outside].map((trial) => textAt(trial, trial.spans.evidence[0]))).toEqual([needle, needle]);
  expect([textAt(inside, inside.spans.answer[0]), outside.spans.answer]).toEqual(['the Louvre', undefined]);
  expect(niah().judge(outside.item, 'Paris').passed).toBe(true);
});

test('a split without answers is refused, naming the row and the dev split', async () => {
  const [row] = readJson(FIXTURES, 'parquet', 'rows.json').musique;
  await expect(load(musique(), [row, { ...row, id: '2hop__3_4', answer: undefined }])).rejects.toThrow(
    /rows\.json, row 2 has no "answer".*dev split/,
  );
});

test('a model that never stops is bounded, and its accuracy is reported apart from its F1', async () => {
  const [item] = await load(trials(), [
    { context: 'Mira won.', needle: 'Mira won.', question: 'Who won?', answer: 'Mira' },
  ]);
  expect(item.decoding.maxTokens).toBe(50);
  const { metrics } = trials().judge(item, `Mira${' junk'.repeat(40)}`);
  expect(metrics).toMatchObject({ accuracy: 1, rougeL: expect.closeTo(2 / 42) });
});

test.each(['東京', 'Cristóbal'])('the answer %s, given exactly, has a ROUGE of 1 and passes the gate', (answer) => {
  expect(judgeAnswer({ answers: [answer] }, answer.normalize('NFD'))).toEqual({
    passed: true,
    verdict: 'right',
    metrics: { accuracy: 1, rougeL: 1, rouge1Recall: 1 },
  });
});

test.each(['Zoë keeps bees 🐝.', 'Zoe\u0308 keeps bees.'])(
  'the span of the needle %j decodes back to it',
  async (needle) => {
    const row = {
      context: `🌧 It rained. ${needle} It cleared.`,
      needle: needle.normalize(),
      question: 'Who?',
      answer: 'Zoë',
    };
    const trial = (await planTrials(await load(trials(), [row]), tokenizer, { seed: 1 })).trials[0].build();
    expect(textAt(trial, trial.spans.evidence[0]).normalize()).toBe(needle.normalize());
    await expect(load(trials(), [{ ...row, context: `${row.context} ${needle}` }])).rejects.toThrow('ambiguous');
  },
);

test('neither a BOS nor a control token spelt in the filler or the needle enters the haystack', async () => {
  const { added_tokens } = readJson(FIXTURES, 'tokenizers', 'bytes', 'tokenizer.json');
  const spelt = added_tokens.map(({ content }) => content).join('');
  const counted = async (text) => {
    const rows = [{ needle: `Mira won ${text}.`, question: 'Who won?', answer: 'Mira' }];
    const items = await load(niah(), rows, { filler: scratchFile('book.txt', `It rained ${text}.`) });
    const plan = await planTrials(items, tokenizer, {
      grid: resolveGrid({ lengths: [900], depths: [50] }, 900),
      seed: 1,
    });
    return plan.trials[0].build().tokens.filter((token) => added_tokens.some(({ id }) => id === token));
  };
  const template = tokenizer.frame([
    { role: 'user', content: 'x' },
    { role: 'assistant', content: 'x' },
  ]);
  const own = [...template.lead, ...(await tokenizer.encode(template.text)).tokens].filter((token) =>
    added_tokens.some(({ id }) => id === token),
  );
  expect(own).not.toEqual([]);
  expect(await counted(spelt)).toEqual(own);
});

test('the same seed gives the same prompts, and one more character in the template another fingerprint', async () => {
  const prompts = async (seed) => {
    const items = await starter().load({ side: 'detection', seed, count: 4 }, {});
    const { trials: planned } = await planTrials(items, tokenizer, {
      grid: resolveGrid({ lengths: [900] }, 900),
      seed,
      limit: 8,
    });
    return planned.map(({ build }) => build().tokens);
  };
  expect(await prompts(1)).toEqual(await prompts(1));
  expect(await prompts(2)).not.toEqual(await prompts(1));

  const fingerprints = async (template) =>
    (await loadModel(tinyCheckpoint('llama', { 'chat_template.jinja': template }))).fingerprints;
  const [plain, changed] = [
    await fingerprints('{{ messages[0].content }}'),
    await fingerprints('{{ messages[0].content }}:'),
  ];
  expect(Object.keys(plain).filter((name) => plain[name] !== changed[name])).toEqual(['template']);
});
