// Other forms of a checkpoint, against transformers and PEFT: see benchmarks/oracle/variants.py.
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, sum } from '@locos/core';
import { describe, expect, test } from 'vitest';
import { FIXTURES, floats, readJson, relativeError, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { createTestBackend, loadModel, openModel, runAll } from './support/models';

const VARIANTS = join(FIXTURES, 'variants');

/** A copy with a tokenizer or, for an adapter, one that names a copy of its base. */
function variant(name, settings = {}) {
  const folder = scratchFolder();
  cpSync(join(VARIANTS, name), folder, { recursive: true });
  if (!name.startsWith('lora')) {
    cpSync(join(FIXTURES, 'tokenizers', 'bytes'), folder, { recursive: true });
    return folder;
  }
  const config = readJson(folder, 'adapter_config.json');
  const base_model_name_or_path = tinyCheckpoint(config.base_model_name_or_path);
  writeFileSync(
    join(folder, 'adapter_config.json'),
    JSON.stringify({ ...config, base_model_name_or_path, ...settings }),
  );
  return folder;
}

const requestFor = (tokens) => ({ tokens, continuation: { kind: 'forced', tokens: [0] }, logits: range(0, 384) });

/** Its prompts are the starts of one text, and go in one call with a common prefix. */
async function errorOf(name, folder = variant(name), settings = {}) {
  const { tokens, lengths, logits } = readJson(VARIANTS, name, 'expected.json');
  const model = await loadModel(folder, settings);
  const outcomes = await runAll(
    model,
    lengths.map((length) => requestFor(tokens.slice(0, length))),
    { prefix: tokens.slice(0, 70) },
  );
  await model.close();
  return relativeError(
    outcomes.flatMap(({ steps }) => steps[0].logits),
    floats(logits),
  );
}

describe.each(readdirSync(VARIANTS))('%s', (name) => {
  test('matches transformers', async () => expect(await errorOf(name)).toBeLessThan(1e-4));

  test('and does with its weights read at each pass', async () => {
    async function createBackend() {
      const backend = await createTestBackend();
      return { ...backend, subgraph: (definition) => backend.subgraph(definition, false) };
    }
    expect(await errorOf(name, variant(name), { createBackend })).toBeLessThan(1e-4);
  });
});

test("under LongRoPE, a short prompt's cache does not serve a long request", async () => {
  const { tokens, logits } = readJson(VARIANTS, 'longrope', 'expected.json');
  const [short] = await runAll(await loadModel(variant('longrope')), [requestFor(tokens.slice(0, 80))]);
  const [long, again] = await runAll(short, [requestFor(tokens), requestFor(tokens.slice(0, 96))]);
  expect(relativeError([...again.steps[0].logits, ...long.steps[0].logits], floats(logits).subarray(384))).toBeLessThan(
    1e-4,
  );
});

describe('an adapter', () => {
  test('is applied where it lies beside the weights', async () => {
    const folder = tinyCheckpoint('llama');
    expect(await errorOf('lora-llama', folder)).toBeGreaterThan(0.01);
    cpSync(join(VARIANTS, 'lora-llama'), folder, { recursive: true });
    expect(await errorOf('lora-llama', folder)).toBeLessThan(1e-4);
  });

  test('is part of the key of stored results, with its scale', async () => {
    const folders = [
      tinyCheckpoint('llama'),
      variant('lora-llama'),
      variant('lora-llama'),
      variant('lora-llama', { lora_alpha: 6 }),
    ];
    const [base, one, same, scaled] = await Array.fromAsync(
      folders,
      async (folder) => (await loadModel(folder)).fingerprints.weights,
    );
    expect([one === same, one === base, one === scaled]).toEqual([true, false, false]);
  });

  test('is in what a head writes', async () => {
    // Beside its MLP's output, the last layer adds to the stream what its heads write, and the output projection's bias.
    const model = await loadModel(variant('lora-llama'));
    const direction = model.unembed(7);
    const along = (values) => sum([...values].map((value, column) => value * direction[column]));
    const sites = ['resid', 'mlpOut', 'contribution'];
    const [{ read }] = await runAll(model, [{ tokens: range(1, 30), watch: { sites, from: 0 } }]);
    async function biasAt(position) {
      const keys = { kind: 'sum', groups: [[[0, Infinity]]] };
      const fields = { contribution: { keys, directions: [Array(3).fill(direction)] } };
      const [resid, mlp, heads] = await read(sites.map((site) => ({ site, positions: [position], ...fields[site] })));
      const added =
        along(resid.values.subarray(64)) - along(resid.values.subarray(32, 64)) - along(mlp.values.subarray(64));
      return added - sum([...heads.values.subarray(8)]);
    }
    expect(await biasAt(28)).toBeCloseTo(await biasAt(9), 3);
  });

  test.each([
    [{ peft_type: 'IA3' }, /of the type IA3.*\n.*python -c .*merge_and_unload/],
    [{ use_dora: true }, /with use_dora.*\n.*python -c/],
    [{ alpha_pattern: { q_proj: 3 } }, /with alpha_pattern/],
    [{ init_lora_weights: 'pissa_niter_4' }, /started by pissa_niter_4/],
    [{ base_model_name_or_path: null }, /names no base model/],
    [
      { base_model_name_or_path: '/no/such/folder' },
      /is an adapter of \/no\/such\/folder, by its base_model_name_or_path/,
    ],
    [{ base_model_name_or_path: tinyCheckpoint('qwen3') }, /does not fit/],
  ])('with %j is refused', async (settings, message) => {
    await expect(
      openModel(variant('lora-llama', settings)).then(({ load }) => load({ longestSequence: 9 })),
    ).rejects.toThrow(message);
  });
});
