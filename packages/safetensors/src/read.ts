import { closeSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { explainFileError, UserError, z } from '@locos/core';
import { getFloat16 } from '@petamoriken/float16';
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

function readBytes(path: string, offset: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  try {
    const file = openSync(path, 'r');
    try {
      return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** Lists a file's tensors, having checked that they tile its data exactly. */
export function readHeader(file: string): { tensors: ListedTensor[]; metadata: Record<string, unknown> } {
  const path = realpathSync(file);
  const damaged = (problem: string): UserError =>
    new UserError(`${file} is damaged: ${problem}. Delete ${path === file ? 'it' : path} and fetch it again.`);
  const { size } = statSync(path);
  const opening = readBytes(path, 0, 8);
  if (opening.toString() === 'version ') {
    throw new UserError(`${file} is a Git LFS pointer, not the weights. Run "git lfs pull" in its folder.`);
  }
  const headerBytes = opening.length < 8 ? Infinity : Number(opening.readBigUInt64LE());
  if (headerBytes > Math.min(MAX_HEADER_BYTES, size - 8))
    throw damaged('it is cut short, or is not a safetensors file');

  let entries: [string, z.infer<typeof entrySchema>][];
  let metadata: Record<string, unknown>;
  const headerText = readBytes(path, 8, headerBytes).toString();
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
    if (isFloat(tensor) && end - start !== byteLength(tensor)) {
      throw damaged(`its header gives ${name} ${end - start} bytes, which is not ${dtype} [${shape}]`);
    }
    used = end;
    return tensor;
  });
  if (dataStart + used !== size) throw damaged(`it has ${size} bytes where its header promises ${dataStart + used}`);
  return { tensors, metadata };
}

/** Reads `count` values as fp32, from the `first` on: by default, the whole of a vector. */
export function readValues(tensor: StoredTensor, first = 0, count = tensor.shape[0]): Float32Array {
  const width = BYTES_PER_VALUE[tensor.dtype];
  const { buffer, byteOffset } = readBytes(tensor.path, tensor.offset + first * width, count * width);
  if (tensor.dtype === 'F32') return new Float32Array(buffer, byteOffset, count);
  const stored = new DataView(buffer, byteOffset);
  const values = new Float32Array(count);
  const bits = new Uint32Array(values.buffer);
  for (let index = 0; index < count; index++) {
    if (tensor.dtype === 'BF16') bits[index] = stored.getUint16(2 * index, true) << 16;
    else values[index] = getFloat16(stored, 2 * index, true);
  }
  return values;
}

export function readRow(matrix: StoredTensor, row: number): Float32Array {
  return readValues(matrix, row * matrix.shape[1], matrix.shape[1]);
}
