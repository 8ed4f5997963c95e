import { z } from '@locos/core';
import { expandFp8 } from '@locos/safetensors';
import type { TensorTable } from './families/tensor-table';
import { unsupported } from './unsupported';

const fp8Schema = z.object({
  quant_method: z.literal('fp8'),
  weight_block_size: z.tuple([z.int().positive(), z.int().positive()]).nullish(),
});

/** The rows and columns that share a scale, if a config has blocks of FP8. Any other quantisation is refused. */
export function readFp8Block(
  { quantization_config, quantization }: Record<string, unknown>,
  where: string,
): number[] | undefined {
  const given = quantization_config ?? quantization;
  if (given === undefined || given === null) return undefined;
  const { data } = fp8Schema.safeParse(given);
  if (data) return data.weight_block_size ?? undefined;
  const advice =
    "Weights of 4 bits, and others that are quantised but not by transformers' fp8, are not read. Use the bf16 checkpoint.";
  throw unsupported(where, quantization_config ? 'quantization_config' : 'quantization', given, advice);
}

/** Replaces each weight in FP8, and its scales, by their product. Without a `block`, a matrix has one scale. */
export function expandWeights(table: TensorTable, block?: number[]): void {
  for (const [name, tensor] of [...table].filter(([, { dtype }]) => dtype === 'F8_E4M3')) {
    const scales = table.take(table.has(`${name}_scale`) ? `${name}_scale` : `${name}_scale_inv`);
    const expanded = expandFp8(tensor, scales, block ?? tensor.shape.slice(-2));
    if (!expanded) throw table.mismatch(`${name} is [${tensor.shape}], and its scales [${scales.shape}]`);
    table.set(name, expanded);
  }
  // These would round activations to FP8 too.
  table.drop(/[._](input|activation)_scale$|\.(k|v|kv)_scale$/);
}
