import { open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { range } from 'locos';

export interface Qwen3Sizes {
  hidden_size: number;
  intermediate_size: number;
  num_hidden_layers: number;
  num_attention_heads: number;
  tie_word_embeddings: boolean;
}

const [VOCABULARY, KV_HEADS, HEAD_DIM] = [151_936, 8, 128];

function tensorShapes(sizes: Qwen3Sizes): [string, number[]][] {
  const { hidden_size: hidden, intermediate_size: inner, num_attention_heads: heads } = sizes;
  const layer = Object.entries({
    'self_attn.q_proj': [heads * HEAD_DIM, hidden],
    'self_attn.k_proj': [KV_HEADS * HEAD_DIM, hidden],
    'self_attn.v_proj': [KV_HEADS * HEAD_DIM, hidden],
    'self_attn.o_proj': [hidden, heads * HEAD_DIM],
    'self_attn.q_norm': [HEAD_DIM],
    'self_attn.k_norm': [HEAD_DIM],
    'mlp.gate_proj': [inner, hidden],
    'mlp.up_proj': [inner, hidden],
    'mlp.down_proj': [hidden, inner],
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

/** One bf16 file of a Qwen3's shape. Matrices repeat one block of noise, whose odd length keeps their rows distinct. */
export async function writeRandomCheckpoint(folder: string, sizes: Qwen3Sizes): Promise<void> {
  const config = {
    model_type: 'qwen3',
    vocab_size: VOCABULARY,
    num_key_value_heads: KV_HEADS,
    max_position_embeddings: 40_960,
    rope_theta: 1e6,
  };
  await writeFile(join(folder, 'config.json'), JSON.stringify({ ...config, ...sizes }));
  const model = { type: 'WordLevel', vocab: { a: 0, b: 1 }, unk_token: 'a' };
  await writeFile(join(folder, 'tokenizer.json'), JSON.stringify({ pre_tokenizer: { type: 'Whitespace' }, model }));

  let end = 0;
  const tensors = tensorShapes(sizes).map(([name, shape]) => {
    const start = end;
    end += 2 * shape.reduce((a, b) => a * b);
    return [`${name}.weight`, { dtype: 'BF16', shape, data_offsets: [start, end] }] as const;
  });
  const header = Buffer.from(JSON.stringify(Object.fromEntries(tensors)));
  const noise = toBfloat16(new Float32Array(2 ** 22 + 1).map(() => 0.07 * (Math.random() - 0.5)));
  const ones = toBfloat16(new Float32Array(sizes.hidden_size).fill(1));
  const file = await open(join(folder, 'model.safetensors'), 'w');
  await file.writev([new Uint8Array(BigUint64Array.of(BigInt(header.length)).buffer), header]);
  for (const [, { shape, data_offsets }] of tensors) {
    const source = shape.length === 1 ? ones : noise;
    for (let left = data_offsets[1] - data_offsets[0]; left > 0; left -= source.length)
      await file.write(source.subarray(0, left));
  }
  await file.close();
}
