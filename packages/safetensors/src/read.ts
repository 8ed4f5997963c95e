import { realpathSync, statSync } from 'node:fs';
import { UserError, z } from '@locos/core';
import { readBytes } from './read-bytes';
import { BYTES_PER_VALUE, byteLength, type StoredTensor } from './tensor';

/** The format's own limit. */
const MAX_HEADER_BYTES = 100_000_000;

const natural = z.int().nonnegative();
const entrySchema = z.object({ dtype: z.string(), shape: z.array(natural), data_offsets: z.tuple([natural, natural]) });

/** A tensor of any dtype: one that the model never reads need not be a float. */
export type ListedTensor = Omit<StoredTensor, 'dtype'> & { dtype: string };

export function isFloat(tensor: ListedTensor): tensor is StoredTensor {
  return Object.hasOwn(BYTES_PER_VALUE, tensor.dtype);
}

/** Lists a file's tensors, having checked that they tile its data exactly. */
export function readHeader(file: string): { tensors: ListedTensor[]; metadata: Record<string, unknown> } {
  const path = realpathSync(file);
  const damaged = (problem: string): UserError =>
    new UserError(`${file} is damaged: ${problem}. Delete ${path === file ? 'it' : path} and fetch it again.`);
  const { size } = statSync(path);
  const opening = readBytes(path, 0, Buffer.alloc(8));
  if (opening.toString() === 'version ') {
    throw new UserError(`${file} is a Git LFS pointer, not the weights. Run "git lfs pull" in its folder.`);
  }
  const headerBytes = opening.length < 8 ? Infinity : Number(opening.readBigUInt64LE());
  if (headerBytes > Math.min(MAX_HEADER_BYTES, size - 8))
    throw damaged('it is cut short, or is not a safetensors file');

  let entries: [string, z.infer<typeof entrySchema>][];
  let metadata: Record<string, unknown>;
  const headerText = readBytes(path, 8, Buffer.alloc(headerBytes)).toString();
  try {
    const { __metadata__, ...header } = JSON.parse(headerText);
    metadata = Object(__metadata__);
    entries = Object.entries(z.record(z.string(), entrySchema).parse(header));
  } catch {
    throw damaged('its header is not a list of tensors');
  }
  entries.sort(([, a], [, b]) => a.data_offsets[0] - b.data_offsets[0] || a.data_offsets[1] - b.data_offsets[1]);

  const dataStart = 8 + headerBytes;
  let used = 0;
  const tensors = entries.map(([name, { dtype, shape, data_offsets }]) => {
    const [start, end] = data_offsets;
    const tensor: ListedTensor = { name, path, offset: dataStart + start, dtype, shape };
    if (start !== used || end < start)
      throw damaged(`its header puts ${name} over, or apart from, the tensor before it`);
    const bytes = isFloat(tensor) ? byteLength(tensor) : dtype === 'F8_E4M3' && shape.reduce((a, b) => a * b, 1);
    if (bytes !== false && end - start !== bytes) {
      throw damaged(`its header gives ${name} ${end - start} bytes, which is not ${dtype} [${shape}]`);
    }
    used = end;
    return tensor;
  });
  if (dataStart + used !== size) throw damaged(`it has ${size} bytes where its header promises ${dataStart + used}`);
  return { tensors, metadata };
}
