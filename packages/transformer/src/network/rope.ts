import { getOrCreate, range } from '@locos/core';
import type { RopeSettings } from '../checkpoint/rope-settings';

const f32 = Math.fround;
const clamp = (value: number): number => Math.min(1, Math.max(0, value));

/** Rounds where transformers does: far into a prompt, a frequency's last bit shows in the angle. */
function frequencyOf(rope: RopeSettings, pair: number, headDim: number): number {
  const period = f32(f32(rope.rope_theta) ** f32((2 * pair) / headDim));
  const plain = f32(1 / period);
  if (rope.rope_type === 'default') return plain;
  const slowed = f32(plain / rope.factor);
  if (rope.rope_type === 'linear') return slowed;

  const original = rope.original_max_position_embeddings;
  if (rope.rope_type === 'llama3') {
    const turns = (original * plain) / (2 * Math.PI);
    const kept = clamp((turns - rope.low_freq_factor) / (rope.high_freq_factor - rope.low_freq_factor));
    return f32((1 - kept) * slowed + kept * plain);
  }
  const pairAt = (turns: number): number =>
    (headDim * Math.log(original / (turns * 2 * Math.PI))) / (2 * Math.log(rope.rope_theta));
  const [fast, slow] = [pairAt(rope.beta_fast ?? 32), pairAt(rope.beta_slow ?? 1)];
  const low = Math.max(rope.truncate ? Math.floor(fast) : fast, 0);
  const high = Math.min(rope.truncate ? Math.ceil(slow) : slow, headDim - 1);
  const kept = 1 - clamp((pair - low) / (high - low || 0.001));
  return f32((1 - kept) * slowed + kept * plain);
}

/** YaRN sharpens attention by lengthening queries and keys. */
function magnitudeOf(rope: RopeSettings): number {
  if (rope.rope_type !== 'yarn') return 1;
  const growth = (weight: number): number => (rope.factor <= 1 ? 1 : 0.1 * weight * Math.log(rope.factor) + 1);
  if (rope.attention_factor) return rope.attention_factor;
  return rope.mscale && rope.mscale_all_dim ? growth(rope.mscale) / growth(rope.mscale_all_dim) : growth(1);
}

export type Rotation = Record<'cos' | 'sin', Float32Array>;

/** Returns what gives the [positions, headDim / 2] tables of one RoPE. */
export function createRope(rope: RopeSettings, headDim: number): (positions: readonly number[]) => Rotation {
  const frequencies = range(0, headDim / 2).map((pair) => frequencyOf(rope, pair, headDim));
  const magnitude = magnitudeOf(rope);
  function tabulate(positions: readonly number[]): Rotation {
    const cos = new Float32Array(positions.length * frequencies.length);
    const sin = new Float32Array(cos.length);
    let index = 0;
    for (const position of positions) {
      for (const frequency of frequencies) {
        const angle = f32(position * frequency);
        cos[index] = Math.cos(angle) * magnitude;
        sin[index++] = Math.sin(angle) * magnitude;
      }
    }
    return { cos, sin };
  }
  // A pass asks again at each layer, with the same list.
  const recent = new WeakMap<readonly number[], Rotation>();
  return (positions) => getOrCreate(recent, positions, () => tabulate(positions));
}
