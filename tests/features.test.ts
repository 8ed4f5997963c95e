// A parity test proves a feature only if it would fail without it.
import { expect, test, vi } from 'vitest';
import { FIXTURES, readJson, tinyCheckpoint } from './support/fixtures';
import { loadModel } from './support/models';
import { compareWithOracle } from './support/parity';

const tampering = vi.hoisted(() => ({ architecture: {}, weights: undefined }));

vi.mock('../packages/transformer/src/checkpoint/weights', async (original) => {
  const { bindWeights, ...others } = await original();
  return {
    ...others,
    bindWeights(architecture, ...rest) {
      const changes = tampering.architecture;
      Object.assign(architecture, typeof changes === 'function' ? changes(architecture) : changes);
      const weights = bindWeights(architecture, ...rest);
      tampering.weights?.(weights, architecture);
      return weights;
    },
  };
});

const eachLayer = (change) => ({ weights: ({ layers }) => layers.forEach(change) });
const withoutNorm = (name) => eachLayer(({ norms }) => delete norms[name]);
const withoutBias = (name) => eachLayer((layer) => delete (layer[name] ?? layer.mlps[0][name]).bias);
const eachRope = (changes) => ({
  architecture: ({ ropes }) => ({ ropes: ropes.map((rope) => ({ ...rope, ...changes })) }),
});
const eachExpert = (changes) => ({ architecture: ({ experts }) => ({ experts: { ...experts, ...changes } }) });
const unscaled = eachRope({ rope_type: 'default' });
const windows = (change) => ({
  architecture: (model) => ({ windows: model.windows.map((size) => size && change(size)) }),
});
const oneRope = (layer) => ({ architecture: ({ ropes }) => ({ ropes: ropes.map(() => ropes[layer]) }) });

test.each([
  ...['query', 'key', 'value', 'output', 'gate', 'up', 'down'].map((name) => [
    'llama',
    `${name} bias`,
    withoutBias(name),
  ]),
  ['qwen2', 'key bias', withoutBias('key')],
  ...['qwen3', 'olmo2', 'olmo3', 'gemma3'].flatMap((family) =>
    ['query', 'key'].map((name) => [family, `${name} norm`, withoutNorm(name)]),
  ),
  ...['olmo2', 'olmo3', 'gemma3'].flatMap((family) =>
    ['afterAttention', 'afterMlp'].map((name) => [family, `${name} norm`, withoutNorm(name)]),
  ),
  [
    'olmo2',
    'norm across heads',
    eachLayer(({ norms }) => Object.assign(norms, { key: { gain: norms.key.gain.subarray(0, 8) } })),
  ],
  ['gemma3', '1 + w gains', { architecture: { gainOffset: 0 } }],
  ['gemma3', 'embedding scale', { architecture: { embeddingScale: 1 } }],
  ['gemma3', 'attention scale', { architecture: { attentionScale: 16 ** -0.5 } }],
  ['gemma3', 'GELU', { architecture: { activation: 'silu' } }],
  ['llama', 'norm epsilon', { architecture: { epsilon: 1e-6 } }],
  ['qwen3', 'untied embeddings', { weights: (weights) => Object.assign(weights, { unembedding: weights.embedding }) }],
  ...['mistral', 'qwen2', 'olmo3', 'gemma3', 'gemma3-multimodal'].flatMap((family) => [
    [family, 'sliding window', windows(() => null)],
    [family, 'exact window size', windows((size) => size + 1)],
  ]),
  ...['llama3', 'mistral', 'qwen2', 'qwen3', 'olmo3', 'gemma3', 'gemma3-multimodal'].map((family) => [
    family,
    'RoPE scaling',
    unscaled,
  ]),
  ['olmo3', 'YaRN attention factor', eachRope({ attention_factor: undefined })],
  ['qwen3', 'untruncated YaRN range', eachRope({ truncate: true })],
  ['olmo3', 'RoPE by layer type', oneRope(1)],
  ['gemma3', 'RoPE by layer type', oneRope(1)],
  ['smollm3', 'layers without RoPE', oneRope(0)],
  ...Object.entries({
    granite: ['residualScale', 'logitScale'],
    gemma2: ['scoreCap', 'logitCap'],
    gpt_neox: ['parallel'],
  }).flatMap(([family, fields]) => fields.map((field) => [family, field, { architecture: { [field]: undefined } }])),
  ['granite', 'embedding scale', { architecture: { embeddingScale: 1 } }],
  ['granite', 'attention scale', { architecture: { attentionScale: 8 ** -0.5 } }],
  ...['phi3', 'gemma2'].map((family) => [family, 'sliding window', windows(() => null)]),
  ['phi3', 'long factors', eachRope({ long_factor: [1, 1.4, 1.9] })],
  ['phi3', 'LongRoPE attention factor', eachRope({ attention_factor: 1 })],
  ['gpt_neox', 'partial rotation', eachRope({ partial_rotary_factor: undefined })],
  ['gpt_neox', 'GELU', { architecture: { activation: 'silu' } }],
  ['gpt2', 'learned positions', { weights: (weights) => delete weights.positions }],
  ...['gpt2', 'gpt_neox'].flatMap((family) => [
    [family, "norms' biases", eachLayer(({ norms }) => delete norms.beforeMlp.bias)],
    [family, 'centring', { weights: (_, architecture) => delete architecture.layerNorm }],
  ]),
  ['mixtral', 'renormalised shares', eachExpert({ renormalised: false })],
  ['qwen3_moe', 'shares as they are', eachExpert({ renormalised: true })],
  ...['mixtral', 'qwen3_moe'].map((family) => [family, 'number of active experts', eachExpert({ active: 4 })]),
])('%s fails parity without its %s', async (family, _, change) => {
  Object.assign(tampering, { architecture: {}, weights: undefined }, change);
  const model = await loadModel(tinyCheckpoint(family));
  const { errors } = await compareWithOracle(model, readJson(FIXTURES, 'models', family, 'expected.json'));
  await model.close();
  expect(Math.max(errors.logits, errors.pattern, errors.resid)).toBeGreaterThan(1e-3);
});
