import { range, type Span } from '@locos/core';
import { largest } from '@locos/core/internal';
import type { Backend, DeviceArray } from '../backend/contract';
import type { RopeSettings } from '../checkpoint/rope-settings';

const f32 = Math.fround;
const clamp = (value: number): number => Math.min(1, Math.max(0, value));

/** Rounds where transformers does: far into a prompt, a frequency's last bit shows in the angle. */
function frequencyOf(rope: RopeSettings, pair: number, width: number, isLong: boolean): number {
  const period = f32(f32(rope.rope_theta) ** f32((2 * pair) / width));
  const plain = f32(1 / period);
  if (rope.rope_type === 'default') return plain;
  if (rope.rope_type === 'longrope')
    return f32(1 / f32(f32((isLong ? rope.long_factor : rope.short_factor)[pair]) * period));
  const slowed = f32(plain / rope.factor);
  if (rope.rope_type === 'linear') return slowed;

  const original = rope.original_max_position_embeddings;
  if (rope.rope_type === 'llama3') {
    const turns = (original * plain) / (2 * Math.PI);
    const kept = clamp((turns - rope.low_freq_factor) / (rope.high_freq_factor - rope.low_freq_factor));
    return f32((1 - kept) * slowed + kept * plain);
  }
  const pairAt = (turns: number): number =>
    (width * Math.log(original / (turns * 2 * Math.PI))) / (2 * Math.log(rope.rope_theta));
  const [fast, slow] = [pairAt(rope.beta_fast ?? 32), pairAt(rope.beta_slow ?? 1)];
  const low = Math.max(rope.truncate ? Math.floor(fast) : fast, 0);
  const high = Math.min(rope.truncate ? Math.ceil(slow) : slow, width - 1);
  const kept = 1 - clamp((pair - low) / (high - low || 0.001));
  return f32((1 - kept) * slowed + kept * plain);
}

/** YaRN and LongRoPE sharpen attention by lengthening queries and keys. */
function magnitudeOf(rope: RopeSettings): number {
  if (rope.rope_type === 'longrope') {
    const growth = Math.log(Math.max(1, rope.factor)) / Math.log(rope.original_max_position_embeddings);
    return rope.attention_factor ?? Math.sqrt(1 + growth);
  }
  if (rope.rope_type !== 'yarn') return 1;
  const growth = (weight: number): number => (rope.factor <= 1 ? 1 : 0.1 * weight * Math.log(rope.factor) + 1);
  if (rope.attention_factor) return rope.attention_factor;
  return rope.mscale && rope.mscale_all_dim ? growth(rope.mscale) / growth(rope.mscale_all_dim) : growth(1);
}

/** The table grows by this many positions at a time. */
const GROWTH = 1024;

/**
 * Returns a function that gives one RoPE's angles at spans of positions, in the form that `rotate` takes. `isLong` picks
 * LongRoPE's factors for sequences beyond the original context.
 */
export function createRope(
  rope: RopeSettings,
  width: number,
  isLong: boolean,
  backend: Backend,
): (spans: Span[]) => DeviceArray {
  const frequencies = range(0, width / 2).map((pair) => frequencyOf(rope, pair, width, isLong));
  const magnitude = magnitudeOf(rope);
  let known = new Float32Array();
  let table: DeviceArray;

  function grow(positions: number): void {
    const grown = new Float32Array(positions * width);
    grown.set(known);
    for (let position = known.length / width; position < positions; position++) {
      frequencies.forEach((frequency, pair) => {
        const angle = f32(position * frequency);
        grown[position * width + pair] = Math.cos(angle) * magnitude;
        grown[(position + 0.5) * width + pair] = Math.sin(angle) * magnitude;
      });
    }
    const outgrown = table;
    [table, known] = [backend.memory.upload(grown), grown];
    if (outgrown) backend.free?.([outgrown]);
  }
  return (spans) => {
    const needed = largest(spans.map(([, end]) => end));
    if (needed * width > known.length) grow(Math.ceil(needed / GROWTH) * GROWTH);
    return backend.memory.concat(spans.map(([first, end]) => table.subarray(first * width, end * width)));
  };
}
