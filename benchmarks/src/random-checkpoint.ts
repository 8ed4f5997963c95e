import { open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chunks } from '@locos/core/internal';
import { range } from 'locos';

export interface Qwen3Sizes {
  hidden_size: number;
  intermediate_size: number;
  num_hidden_layers: number;
  num_attention_heads: number;
  tie_word_embeddings: boolean;
  num_key_value_heads?: number;
  /** With these it is a mixture of experts, each `intermediate_size` wide. */
  num_experts?: number;
  num_experts_per_tok?: number;
}

export const QWEN3 = {
  '0.6b': {
    hidden_size: 1024,
    intermediate_size: 3072,
    num_hidden_layers: 28,
    num_attention_heads: 16,
    tie_word_embeddings: true,
  },
  '8b': {
    hidden_size: 4096,
    intermediate_size: 12_288,
    num_hidden_layers: 36,
    num_attention_heads: 32,
    tie_word_embeddings: false,
  },
  '32b': {
    hidden_size: 5120,
    intermediate_size: 25_600,
    num_hidden_layers: 64,
    num_attention_heads: 64,
    tie_word_embeddings: false,
  },
  '30b-a3b': {
    hidden_size: 2048,
    intermediate_size: 768,
    num_hidden_layers: 48,
    num_attention_heads: 32,
    num_key_value_heads: 4,
    num_experts: 128,
    num_experts_per_tok: 8,
    tie_word_embeddings: false,
  },
} satisfies Record<string, Qwen3Sizes>;

const LAYERS_PER_SHARD = 4;
const [VOCABULARY, KV_HEADS, HEAD_DIM] = [151_936, 8, 128];

function tensorShapes(sizes: Qwen3Sizes): [string, number[]][] {
  const {
    hidden_size: hidden,
    intermediate_size: inner,
    num_attention_heads: heads,
    num_key_value_heads: kvHeads = KV_HEADS,
    num_experts: experts,
  } = sizes;
  const mlps = experts ? range(0, experts).map((expert) => `mlp.experts.${expert}`) : ['mlp'];
  const layer = Object.entries({
    'self_attn.q_proj': [heads * HEAD_DIM, hidden],
    'self_attn.k_proj': [kvHeads * HEAD_DIM, hidden],
    'self_attn.v_proj': [kvHeads * HEAD_DIM, hidden],
    'self_attn.o_proj': [hidden, heads * HEAD_DIM],
    'self_attn.q_norm': [HEAD_DIM],
    'self_attn.k_norm': [HEAD_DIM],
    ...Object.fromEntries(
      mlps.flatMap((mlp): [string, number[]][] => [
        [`${mlp}.gate_proj`, [inner, hidden]],
        [`${mlp}.up_proj`, [inner, hidden]],
        [`${mlp}.down_proj`, [hidden, inner]],
      ]),
    ),
    ...(experts && { 'mlp.gate': [experts, hidden] }),
    input_layernorm: [hidden],
    post_attention_layernorm: [hidden],
  });
  return Object.entries({
    'model.embed_tokens': [VOCABULARY, hidden],
    ...Object.fromEntries(
      range(0, sizes.num_hidden_layers).flatMap((index) =>
        layer.map(([name, shape]) => [`model.layers.${index}.${name}`, shape]),
      ),
    ),
    'model.norm': [hidden],
    ...(!sizes.tie_word_embeddings && { lm_head: [VOCABULARY, hidden] }),
  });
}

function toBfloat16(values: Float32Array): Buffer {
  return Buffer.from(Uint16Array.from(new Uint32Array(values.buffer), (bits) => bits >>> 16).buffer);
}

async function writeShard(path: string, shapes: [string, number[]][], noise: Buffer): Promise<void> {
  let end = 0;
  const tensors = shapes.map(([name, shape]) => {
    const start = end;
    end += 2 * shape.reduce((a, b) => a * b);
    return [`${name}.weight`, { dtype: 'BF16', shape, data_offsets: [start, end] }] as const;
  });
  const header = Buffer.from(JSON.stringify(Object.fromEntries(tensors)));
  const file = await open(path, 'w');
  await file.writev([new Uint8Array(BigUint64Array.of(BigInt(header.length)).buffer), header]);
  for (const [, { shape, data_offsets }] of tensors) {
    const source =
      shape.length === 1
        ? toBfloat16(new Float32Array(shape[0]).fill(1))
        : noise.subarray(4 * Math.floor(Math.random() * 2 ** 19));
    for (let left = data_offsets[1] - data_offsets[0]; left > 0; left -= source.length)
      await file.write(source.subarray(0, left));
  }
  await file.close();
}

/** bf16 shards of a Qwen3's shape. A matrix repeats some noise, whose odd length keeps its rows distinct. */
export async function writeRandomCheckpoint(folder: string, sizes: Qwen3Sizes): Promise<void> {
  const writeJson = (name: string, value: object): Promise<void> =>
    writeFile(join(folder, name), JSON.stringify(value));
  await writeJson('config.json', {
    model_type: 'qwen3',
    vocab_size: VOCABULARY,
    num_key_value_heads: KV_HEADS,
    max_position_embeddings: 40_960,
    rope_theta: 1e6,
    head_dim: HEAD_DIM,
    ...(sizes.num_experts && {
      model_type: 'qwen3_moe',
      moe_intermediate_size: sizes.intermediate_size,
      norm_topk_prob: true,
    }),
    ...sizes,
  });
  const model = { type: 'WordLevel', vocab: { a: 0, b: 1 }, unk_token: 'a' };
  await writeJson('tokenizer.json', { pre_tokenizer: { type: 'Whitespace' }, model });

  const noise = toBfloat16(new Float32Array(2 ** 22 + 1).map(() => 0.07 * (Math.random() - 0.5)));
  const all = tensorShapes(sizes);
  const shards = chunks(all, Math.ceil((LAYERS_PER_SHARD * all.length) / sizes.num_hidden_layers)).map(
    (shapes, index) => ({
      file: `${index}.safetensors`,
      shapes,
    }),
  );
  await Promise.all(shards.map(({ file, shapes }) => writeShard(join(folder, file), shapes, noise)));
  const places = shards.flatMap(({ file, shapes }) => shapes.map(([name]) => [`${name}.weight`, file]));
  await writeJson('model.safetensors.index.json', { metadata: {}, weight_map: Object.fromEntries(places) });
}
