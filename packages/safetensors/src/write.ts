import { bytesOf, writeWhole } from '@locos/core/internal';

export interface NamedTensor {
  name: string;
  shape: number[];
  values: Float32Array;
}

export function writeTensors(path: string, tensors: NamedTensor[], metadata: Record<string, string>): Promise<void> {
  let end = 0;
  const entries = tensors.map(({ name, shape, values }) => {
    end += values.byteLength;
    return [name, { dtype: 'F32', shape, data_offsets: [end - values.byteLength, end] }];
  });
  const json = JSON.stringify({ __metadata__: metadata, ...Object.fromEntries(entries) });
  // Readers that map the file want the data aligned.
  const header = Buffer.alloc(8 + 8 * Math.ceil(Buffer.byteLength(json) / 8), ' ');
  header.writeBigUInt64LE(BigInt(header.length - 8));
  header.write(json, 8);
  return writeWhole(path, [header, ...tensors.map(({ values }) => bytesOf(values))]);
}
