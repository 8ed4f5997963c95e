import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, UserError } from '@locos/core';
import { HOST_TRAITS } from '@locos/host';
import { beforeEach, describe, expect, test } from 'vitest';
import { readArchitecture } from '../packages/transformer/src/checkpoint/architecture';
import { planMemory } from '../packages/transformer/src/model/memory-plan';
import { DATA, FIXTURES, readJson, tinyCheckpoint, withConfig } from './support/fixtures';
import { inBf16, loadModel, noBf16, openModel, runAll } from './support/models';

async function refusal(folder: string) {
  const error = await loadModel(folder).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  return error.message;
}

test.each([
  [{ model_type: 'falcon' }, 'model_type = "falcon"'],
  [{ model_type: 'deepseek_v3', kv_lora_rank: 512 }, 'latent attention'],
  [{ model_type: 'jamba', mamba_d_state: 16 }, 'recurrent layers'],
  [{ model_type: 'qwen3_next', linear_num_key_heads: 16 }, 'recurrent layers'],
  [{ quantization_config: { quant_method: 'bitsandbytes', load_in_4bit: true } }, 'Weights of 4 bits'],
  [{ quantization: { bits: 4, group_size: 64 } }, 'Weights of 4 bits'],
  [{ model_type: 'gpt2', scale_attn_by_inverse_layer_idx: true }, 'scale_attn_by_inverse_layer_idx'],
  [{ model_type: 'mixtral', num_local_experts: 1 }, 'fewer experts'],
  [{ model_type: 'constructor' }, 'model_type = "constructor"'],
  [{ architectures: ['LlamaForSequenceClassification'] }, 'architectures'],
  [{ rope_scaling: { rope_type: 'dynamic', factor: 2 } }, 'rope_scaling.rope_type = "dynamic"'],
  [{ rope_scaling: { type: 'longrope' } }, 'rope_scaling.rope_type = "longrope"'],
  [{ rope_parameters: { rope_type: 'default', mrope_section: [2, 2] } }, 'rope_parameters.mrope_section = [2,2]'],
  [{ rope_parameters: { partial_rotary_factor: 0.5 } }, 'partial_rotary_factor = 0.5'],
  [{ rope_scaling: { rope_type: 'linear' } }, '"factor"'],
  [{ partial_rotary_factor: 0.25 }, 'partial_rotary_factor = 0.25'],
  [{ num_local_experts: 8 }, 'num_local_experts = 8'],
  [{ quantization_config: { quant_method: 'awq' } }, 'awq'],
  [{ final_logit_softcapping: 30 }, 'final_logit_softcapping = 30'],
  [{ hidden_act: 'relu' }, 'hidden_act = "relu"'],
  [{ auto_map: { AutoModelForCausalLM: 'own.Model' } }, 'auto_map'],
  [{ layer_types: ['full_attention', 'linear_attention', 'full_attention'] }, 'layer_types = "linear_attention"'],
  [{ num_key_value_heads: 3 }, 'over 3 key-value heads'],
  [{ hidden_size: undefined }, '"hidden_size"'],
  [{ num_hidden_layers: 4 }, 'layers.3.self_attn.q_proj.weight is missing'],
  [{ num_hidden_layers: 2 }, 'no use for layers.2.'],
  [{ attention_bias: false }, 'no use for layers.0.self_attn.k_proj.bias'],
  [{ intermediate_size: 48 }, 'is [40,32], not [48,32]'],
  [{ tie_word_embeddings: false }, 'lm_head.weight is missing'],
])('a config with %j is refused by name', async (changes, message) => {
  expect(await refusal(withConfig('llama', changes))).toContain(message);
});

describe('a damaged checkpoint is named before any work', () => {
  const bytes = readFileSync(join(FIXTURES, 'models', 'olmo2', 'model.safetensors'));
  const dataStart = 8 + Number(bytes.readBigUInt64LE());
  const withNorm = (changes) => {
    const header = JSON.parse(bytes.toString('utf8', 8, dataStart));
    Object.assign(header['model.norm.weight'], changes);
    const text = Buffer.from(JSON.stringify(header));
    return Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(text.length)).buffer), text, bytes.subarray(dataStart)]);
  };

  test.each([
    ['cut in its data', bytes.subarray(0, -2), 'where its header promises'],
    ['cut in its header', bytes.subarray(0, 100), 'cut short'],
    ['empty', Buffer.alloc(0), 'cut short'],
    ['with a huge header length', Buffer.concat([Buffer.alloc(8, 255), bytes.subarray(8)]), 'cut short'],
    [
      'with a header that is no JSON',
      Buffer.concat([bytes.subarray(0, 8), Buffer.from('x'), bytes.subarray(9)]),
      'not a list',
    ],
    ['with overlapping tensors', withNorm({ data_offsets: [0, 64] }), 'over, or apart from'],
    ['with a shape that lies', withNorm({ shape: [64] }), 'which is not BF16 [64]'],
    ['with integer weights', withNorm({ dtype: 'I16' }), 'as I16'],
    ['left as a Git LFS pointer', Buffer.from('version https://git-lfs.github.com/spec/v1\n'), 'git lfs pull'],
  ])('%s', async (_, content, message) => {
    expect(await refusal(tinyCheckpoint('olmo2', { 'model.safetensors': content }))).toContain(message);
  });

  test.each([
    ['olmo2', { 'model.safetensors': null }, 'has no model.safetensors'],
    ['olmo2', { 'tokenizer.json': null }, 'has no tokenizer.json'],
    ['olmo2', { 'tokenizer.json': '{"model":{"vocab":{},"type":"?"}}' }, 'is not a tokenizer'],
    ['olmo2', { 'config.json': '{' }, 'not valid JSON'],
    ['qwen3', { 'model-00002-of-00002.safetensors': null }, 'has no model-00002'],
    ['qwen3', { 'model.safetensors.index.json': '{"weight_map":{"a":"../other.safetensors"}}' }, 'out of its folder'],
  ])('%s with %j', async (family, files, message) => {
    expect(await refusal(tinyCheckpoint(family, files))).toContain(message);
  });

  test('NaN weights end the run', async () => {
    const model = await loadModel(
      tinyCheckpoint('olmo2', { 'model.safetensors': Buffer.from(bytes).fill(255, bytes.length - 2) }),
    );
    await expect(runAll(model, [{ tokens: [1], continuation: { kind: 'forced', tokens: [2] } }])).rejects.toThrow(
      'not finite',
    );
  });

  test('one changed byte of the weights changes the fingerprint', async () => {
    const edited = Buffer.from(bytes);
    edited[dataStart + 5000] ^= 1;
    const [a, b, c] = await Promise.all(
      [bytes, bytes, edited].map((content) => loadModel(tinyCheckpoint('olmo2', { 'model.safetensors': content }))),
    );
    expect(a.fingerprints).toEqual(b.fingerprints);
    expect(c.fingerprints.weights).not.toBe(a.fingerprints.weights);
  });
});

/** A tiny checkpoint's weights file, with other names for its tensors or other bytes in them. */
function editWeights(family: string, { rename = (name) => name, edit = (_name, _tensor, _bytes) => {} }) {
  const bytes = readFileSync(join(FIXTURES, 'models', family, 'model.safetensors'));
  const data = bytes.subarray(8 + Number(bytes.readBigUInt64LE()));
  const { __metadata__, ...tensors } = JSON.parse(bytes.toString('utf8', 8, bytes.length - data.length));
  for (const [name, tensor] of Object.entries(tensors)) edit(name, tensor, data.subarray(...tensor.data_offsets));
  const header = Buffer.from(
    JSON.stringify(Object.fromEntries(Object.entries(tensors).map(([name, tensor]) => [rename(name), tensor]))),
  );
  const length = Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer);
  return tinyCheckpoint(family, { 'model.safetensors': Buffer.concat([length, header, data]) });
}

const REQUEST = { tokens: range(1, 40), continuation: { kind: 'forced', tokens: [2, 3] } };

describe.each(['fp32', 'bf16'])('an overflow ends the run in %s', (precision) => {
  beforeEach(({ skip }) => skip(precision === 'bf16' && !!noBf16, noBf16));
  const settings = precision === 'bf16' ? inBf16() : {};
  const withHugeWeight = (family, tensorName, value = 2e37) =>
    loadModel(
      editWeights(family, {
        edit(name, { dtype }, bytes) {
          // A bf16 is the upper half of an fp32.
          const encoded = Buffer.from(Float32Array.of(value).buffer).subarray(dtype === 'BF16' ? 2 : 0);
          if (name.includes(tensorName)) encoded.copy(bytes, encoded.length);
        },
      }),
      settings,
    );

  test.each([
    ['mistral', 'layers.0.input_layernorm'],
    ['mistral', 'layers.0.self_attn.v_proj'],
    ['mistral', 'layers.2.self_attn.o_proj'],
    ['mistral', 'layers.2.mlp.down_proj'],
    ['mistral', 'model.norm'],
    ['olmo2', 'layers.1.self_attn.q_proj'],
    ['olmo2', 'layers.1.self_attn.o_proj'],
    ['olmo2', 'layers.2.post_feedforward_layernorm'],
    ['gemma3', 'layers.0.self_attn.k_proj'],
    ['gemma3', 'layers.1.mlp.up_proj'],
  ])('of the norms or the logits, from a weight of 2e37 in %s %s', async (family, name) => {
    await expect(runAll(await withHugeWeight(family, name), [REQUEST])).rejects.toThrow('too large for fp32');
  });

  test.each([
    ['mistral', 'layers.0.self_attn.q_proj'],
    ['mistral', 'layers.2.self_attn.k_proj'],
    ['olmo2', 'layers.0.self_attn.k_norm'],
    ['gemma3', 'layers.2.self_attn.q_norm'],
  ])('of the attention scores, from a weight of -2e37 in %s %s', async (family, name) => {
    await expect(runAll(await withHugeWeight(family, name, -2e37), [REQUEST])).rejects.toThrow('too large for fp32');
  });

  test.each(['z', 'normScale'])('in a reading of %s, where no logits are computed', async (site) => {
    const model = await withHugeWeight('mistral', 'layers.0.mlp.down_proj');
    const [{ read }] = await runAll(model, [{ tokens: REQUEST.tokens, watch: { sites: [site], from: 0 } }]);
    await expect(read([{ site, positions: [20] }])).rejects.toThrow("The model's activations are not finite");
  });

  test('from an intervention', async () => {
    const interventions = [
      { site: 'z', layer: 1, heads: [0], from: 0, put: { vector: new Float32Array(8).fill(1e30) } },
    ];
    await expect(
      runAll(await loadModel(tinyCheckpoint('olmo2'), settings), [{ ...REQUEST, interventions }]),
    ).rejects.toThrow('an intervention');
  });
});

describe('the names of tensors', () => {
  const stepsOf = async (folder) => (await runAll(await loadModel(folder), [REQUEST]))[0].steps;

  test.each([
    ['torch.compile', (name) => `_orig_mod.${name}`],
    ['a compiled model under DistributedDataParallel', (name) => `module._orig_mod.${name}`],
    ['layers wrapped one by one', (name) => name.replace(/layers\.\d\./, '$&_checkpoint_wrapped_module._orig_mod.')],
    ["PEFT's wrapper", (name) => `base_model.model.${name}`],
  ])('from %s give the same model', async (_, rename) => {
    expect(await stepsOf(editWeights('olmo2', { rename }))).toEqual(await stepsOf(tinyCheckpoint('olmo2')));
  });

  test.each([
    [(name) => `policy.${name}`, /policy\.model\.embed_tokens\.weight.*save_pretrained/],
    [(name) => name.replace('q_proj', 'q_proj.base_layer'), /adapter that is not merged.*merge_and_unload/],
  ])('that cannot be read are refused with their cause: %#', async (rename, message) => {
    expect(await refusal(editWeights('olmo2', { rename }))).toMatch(message);
  });
});

test("YaRN's factor lengthens the context, though max_position_embeddings is left as it was", async () => {
  const qwen = (rope_scaling) => withConfig('qwen2', { max_position_embeddings: 32_768, rope_scaling });
  const yarn = { type: 'yarn', factor: 4, original_max_position_embeddings: 32_768 };
  const [plain, stretched] = await Promise.all([null, yarn].map((block) => openModel(qwen(block))));
  expect([plain.shape.context, stretched.shape.context]).toEqual([32_768, 131_072]);
  const { prompt, answer } = readJson(FIXTURES, 'models', 'qwen2', 'expected.json');
  const request = { tokens: prompt, continuation: { kind: 'forced', tokens: answer } };
  const [[short], [long]] = await Promise.all(
    [64, 2048].map(async (max_position_embeddings) =>
      runAll(await loadModel(withConfig('qwen2', { max_position_embeddings })), [request]),
    ),
  );
  expect(prompt.length).toBeGreaterThan(64);
  expect(short.steps).toEqual(long.steps);
});

describe('memory', () => {
  const sizes = { model_type: 'qwen3', vocab_size: 151_936, num_key_value_heads: 8 };
  const large = readArchitecture(
    { ...sizes, hidden_size: 4096, intermediate_size: 12_288, num_hidden_layers: 36, num_attention_heads: 32 },
    'test',
  );
  const cpu = { precision: 'fp32', traits: HOST_TRAITS };

  test('weights are all held if they fit, and some are if they do not', () => {
    expect(planMemory(large, { longestSequence: 1000 }, cpu, 64e9).residency).toEqual({
      layers: 36,
      unembedding: true,
    });
    const { residency, bytes } = planMemory(large, { longestSequence: 1000 }, cpu, 16e9);
    expect(residency.layers).toBeLessThan(16e9 / 0.77e9);
    expect(bytes).toBeLessThan(16e9);
  });

  test('a refusal names a length that does fit', () => {
    // 36 layers x 8 heads x 128 values x 2 x 4 bytes is 295 kB a token, or 9.4 GB.
    const plan = (longestSequence) => planMemory(large, { longestSequence }, cpu, 8e9);
    expect(() => plan(32_000)).toThrow(/limit is 8\.0 GB\. Use at most \d+ tokens/);
    const fitting = Number(/at most (\d+)/.exec(String(catching(() => plan(32_000))))[1]);
    expect(plan(fitting).bytes).toBeLessThanOrEqual(8e9);
    expect(() => plan(fitting + 1)).toThrow(UserError);
  });

  function catching(action) {
    try {
      action();
    } catch (error) {
      return error;
    }
  }
});

describe.skipIf(!DATA)('published configs (skipped without LOCOS_TEST_DATA)', () => {
  const read = (name) => readArchitecture(readJson(DATA, 'configs', name, 'config.json'), name);

  test('each loads', () => {
    for (const name of readdirSync(join(DATA, 'configs'))) expect(read(name).layers).toBeGreaterThan(15);
    expect(read('Qwen--Qwen3-32B-FP8').fp8Block).toEqual([128, 128]);
    expect(read('Qwen--Qwen3-30B-A3B')).toMatchObject({
      headDim: 128,
      experts: { count: 128, active: 8, intermediate: 768, renormalised: true },
    });
  });

  test('what a file leaves out is filled in as transformers does', () => {
    const gemma = read('google--gemma-3-4b-it');
    expect(gemma).toMatchObject({
      heads: 8,
      kvHeads: 4,
      headDim: 256,
      vocabulary: 262_208,
      tied: true,
      attentionScale: 1 / 16,
    });
    expect(gemma.windows.slice(0, 7)).toEqual([1024, 1024, 1024, 1024, 1024, null, 1024]);
    expect(gemma.ropes.slice(4, 6)).toEqual([
      { rope_type: 'default', rope_theta: 1e4 },
      { rope_type: 'linear', rope_theta: 1e6, factor: 8 },
    ]);
    expect(read('allenai--Olmo-3.1-32B-Instruct').ropes.slice(2, 4)).toMatchObject([
      { rope_type: 'default', rope_theta: 5e5 },
      { rope_type: 'yarn', rope_theta: 5e5, factor: 8 },
    ]);
    expect(new Set(read('Qwen--Qwen2.5-7B-Instruct').windows)).toEqual(new Set([null]));
    expect(new Set(read('mistralai--Mistral-7B-Instruct-v0.2').windows)).toEqual(new Set([null]));
  });
});
