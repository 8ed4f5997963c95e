import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FIXTURES, floats, readJson, tinyCheckpoint } from './support/fixtures';
import { createTestBackend, loadModel } from './support/models';
import { compareWithOracle } from './support/parity';

async function expectParity(model, expected) {
  const { errors, tokens } = await compareWithOracle(model, expected);
  await model.close();
  // Where the expected values are fp64's, three times the error of transformers' own fp32 is allowed.
  const own = expected.fp32 ?? {};
  for (const [name, error] of Object.entries(errors))
    expect(error, name).toBeLessThan(Math.max(1e-4, 3 * (own[name] ?? 0)));
  for (const [name, output] of Object.entries(tokens)) expect(output, name).toEqual(expected[name].tokens);
  return errors;
}

describe.each(readdirSync(join(FIXTURES, 'models')))('a tiny %s', (family) => {
  const expected = readJson(FIXTURES, 'models', family, 'expected.json');

  test('matches transformers', async () => {
    await expectParity(await loadModel(tinyCheckpoint(family)), expected);
  });

  test('matches with its weights left in their files, over many small blocks', async () => {
    const createBackend = async () => {
      const backend = await createTestBackend();
      return { ...backend, subgraph: (definition) => backend.subgraph(definition, false) };
    };
    const settings = { createBackend, limits: { blockSize: 9, passRows: 30 } };
    await expectParity(await loadModel(tinyCheckpoint(family), settings), expected);
  });
});

// LOCOS_ORACLE names the oracle's output for another model, to check that one instead.
test('real weights match transformers', { timeout: 900_000 }, async ({ annotate }) => {
  const expected = readJson(process.env.LOCOS_ORACLE ?? join(FIXTURES, 'smollm2-135m.json'));
  expect(Math.max(...floats(expected.wu))).toBeGreaterThan(0);
  const model = await loadModel(expected.model);
  const encode = async (prompt) => {
    const { lead, text } = model.tokenizer.frame(prompt);
    return [...lead, ...(await model.tokenizer.encode(text)).tokens];
  };
  for (const { text, messages, tokens } of [...expected.texts, ...expected.chats]) {
    expect(await encode(text ?? messages)).toEqual(tokens);
  }
  await annotate(`${expected.model}: ${JSON.stringify(await expectParity(model, expected))}`);
});
