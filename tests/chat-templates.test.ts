import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DATA, FIXTURES, readJson, tinyCheckpoint } from './support/fixtures';
import { openModel } from './support/models';

const { chats, own, published } = readJson(FIXTURES, 'chat-templates.json');
const { added_tokens } = readJson(FIXTURES, 'tokenizers', 'bytes', 'tokenizer.json');
const SETTINGS = readJson(FIXTURES, 'tokenizers', 'bytes', 'tokenizer_config.json');
const ASK = [{ role: 'user', content: 'Hi' }];

const open = (files, settings?) => openModel(tinyCheckpoint('llama', files), settings);
const withTemplate = async (template) => (await open({ 'chat_template.jinja': template })).tokenizer;

/** The prompt's text, with control tokens spelt as the template spells them. */
function textOf(tokenizer, messages, thinking = false) {
  const { text, offset } = tokenizer.frame(messages, { thinking });
  const { content } = messages.findLast(({ role }) => role === 'user');
  expect(text.startsWith(content.trim(), offset + content.indexOf(content.trim()))).toBe(true);
  return text.replace(/<[\da-f-]{36}:(\d+)>/g, (_, id) => added_tokens.find((token) => token.id === +id).content);
}

test.each(Object.entries(own))('%s renders as in transformers', async (name, expected) => {
  const tokenizer = await withTemplate(readFileSync(join(FIXTURES, 'chat-templates', name)));
  expect(chats.map(({ messages, thinking }) => textOf(tokenizer, messages, thinking))).toEqual(
    expected.map(({ text }) => text),
  );
});

describe.skipIf(!DATA)('published templates (those that LOCOS_TEST_DATA has)', () => {
  // The rest need tools, pictures or variables of their own, in transformers too.
  const usable = Object.entries(published).filter(
    ([name, expected]) => expected.some(Boolean) && existsSync(join(DATA, name)),
  );
  // Whole numbers as keys, and a loop over a string. locos has the architecture of neither model.
  const isBeyondUs = ([name]) => /Seed-OSS|llama3\.2-vision/.test(name);

  test.each(usable.filter(isBeyondUs))('%s is refused', async (name) => {
    const tokenizer = await withTemplate(readFileSync(join(DATA, name)));
    for (const { messages } of chats) expect(() => tokenizer.frame(messages)).toThrow('The chat template of');
  });

  test.each(usable.filter((entry) => !isBeyondUs(entry)))('%s renders as in transformers', async (name, expected) => {
    const tokenizer = await withTemplate(readFileSync(join(DATA, name)));
    for (const [index, { messages, thinking }] of chats.entries()) {
      if (!expected[index]) continue;
      const text = textOf(tokenizer, messages, thinking);
      expect(createHash('sha256').update(text).digest('hex').slice(0, 10), text).toBe(expected[index].slice(0, 10));
    }
  });
});

test.each([
  ['<seed:think>', '\n</seed:think>\n\n'],
  ['[THINK]', '\n[/THINK]\n\n'],
  ['<|thinking|>\n', '\n<|/thinking|>\n\n'],
  ['<think></think>', ''],
])('a prompt that ends in %j is closed by %j, unless thinking is asked for', async (opening, closing) => {
  const tokenizer = await withTemplate(`{{ messages[0].content }}{{ ${JSON.stringify(opening)} }}`);
  expect([textOf(tokenizer, ASK), textOf(tokenizer, ASK, true)]).toEqual([`Hi${opening}${closing}`, `Hi${opening}`]);
});

test("a user's own <thought> is not closed", async () => {
  const tokenizer = await withTemplate('{{ messages[0].content }}');
  expect(textOf(tokenizer, [{ role: 'user', content: 'Explain <thought>' }])).toBe('Explain <thought>');
});

test('a template that writes no reply still has one begun', async () => {
  const tokenizer = await withTemplate('Q: {{ messages[0].content }} <think>');
  expect(textOf(tokenizer, [...ASK, { role: 'assistant', content: 'A:' }])).toBe('Q: Hi <think>\n</think>\n\nA:');
});

describe('where a template is kept', () => {
  const template = (name) => `${name}: {{ messages[0].content }}`;
  const named = (...names) => names.map((name) => ({ name, template: template(name) }));
  const filesOf = (file, chat_template, processor?) => ({
    'chat_template.jinja': file,
    'tokenizer_config.json': JSON.stringify({ ...SETTINGS, chat_template }),
    'chat_template.json': processor ? JSON.stringify({ chat_template: processor }) : null,
  });

  test.each([
    ['file', filesOf(template('file'), template('settings'), template('processor'))],
    ['settings', filesOf(null, template('settings'), template('processor'))],
    ['default', filesOf(null, named('tool_use', 'default'))],
    ['processor', filesOf(null, null, template('processor'))],
  ])('%s', async (name, files) => {
    expect(textOf((await open(files)).tokenizer, ASK)).toBe(`${name}: Hi`);
  });

  test('named templates with no default are refused', async () => {
    await expect(open(filesOf(null, named('tool_use', 'rag')))).rejects.toThrow('tool_use, rag, but none named');
  });

  test('a model with none says so', async () => {
    const notes = [];
    const { tokenizer } = await open(filesOf(null, null), { onNote: (note) => notes.push(note) });
    expect(textOf(tokenizer, [...ASK, { role: 'assistant', content: 'A:' }])).toBe('Hi\n\nA:');
    expect(notes).toEqual([expect.stringContaining('has no chat template')]);
  });
});

test('a template sees every special token, also from the older file of them', async () => {
  const { tokenizer } = await open({
    'chat_template.jinja': '{{ bos_token }}{{ sep_token }}{{ messages[0].content }}{{ eos_token }}',
    'tokenizer_config.json': JSON.stringify({ add_bos_token: true, sep_token: '<|turn|>' }),
    'special_tokens_map.json': JSON.stringify({ bos_token: { content: '<s>' }, eos_token: '</s>' }),
  });
  expect(textOf(tokenizer, ASK)).toBe('<s><|turn|>Hi</s>');
});
