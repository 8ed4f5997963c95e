// A checkpoint's tensors by name. A family rearranges them here into Llama's layout, which is the only one that is bound.
import { range, sum, UserError, userError } from '@locos/core';
import { isFloat, type ListedTensor, pickRows, type StoredTensor, transposed } from '@locos/safetensors';

/** What a LoRA adapter adds to a weight: `up` times `down`. */
export interface LowRank {
  down: StoredTensor;
  up: StoredTensor;
}

export type Adapted<T = StoredTensor> = T & { lowRank?: LowRank };

/** The prefixes under which transformers has saved the language model. */
const PREFIX = /^(base_model\.|model\.|language_model\.|transformer\.|gpt_neox\.)*/;
/** What torch.compile, DistributedDataParallel, FSDP and activation checkpointing add to the names of what they wrap. */
const WRAPPERS = /(?<=^|\.)(_orig_mod|module|_fsdp_wrapped_module|_checkpoint_wrapped_module)\./g;

export const plainName = (name: string): string => name.replace(WRAPPERS, '').replace(PREFIX, '');

export class TensorTable extends Map<string, Adapted<ListedTensor>> {
  constructor(readonly model: string) {
    super();
  }

  mismatch(problem: string): UserError {
    return new UserError(
      `The weights of ${this.model} do not match its config.json: ${problem}. Fetch the checkpoint again.`,
    );
  }

  add(name: string, tensor: Adapted<ListedTensor>): void {
    if (this.has(name)) throw this.mismatch(`${tensor.name} is stored twice`);
    this.set(name, tensor);
  }

  matching(pattern: RegExp): string[] {
    return [...this.keys()].filter((name) => pattern.test(name));
  }

  /** Removes a tensor and returns it, having checked that it is of floats and, if `shape` is given, has that shape. */
  take(name: string, shape?: readonly number[]): Adapted {
    const tensor = this.get(name);
    if (!tensor) throw this.mismatch(`${name} is missing`);
    if (!isFloat(tensor))
      throw userError(
        'unsupported',
        `${this.model} stores ${name} as ${tensor.dtype}. Use a bf16, fp16, fp32 or FP8 checkpoint.`,
        'model',
      );
    if (shape && String(tensor.shape) !== String(shape))
      throw this.mismatch(`${name} is [${tensor.shape}], not [${shape}]`);
    this.delete(name);
    return tensor;
  }

  drop(pattern: RegExp): void {
    for (const name of this.matching(pattern)) this.delete(name);
  }

  /** Replaces the first part of each name that matches. */
  rename(pattern: RegExp, replacement: string): void {
    for (const name of this.matching(pattern)) this.add(name.replace(pattern, replacement), this.take(name));
  }

  /** An adapter's product has the outputs as its rows, however the weight is stored. */
  transpose(pattern: RegExp): void {
    for (const name of this.matching(pattern)) {
      const tensor = this.take(name);
      this.add(name, { ...transposed(tensor), lowRank: tensor.lowRank });
    }
  }

  /**
   * Cuts fused tensors between their rows. `parts` has, for each replacement of the matched part of a name, how many rows it takes
   * in a turn. The rows go round the parts `turns` times.
   */
  split(pattern: RegExp, parts: Record<string, number>, turns = 1): void {
    const period = sum(Object.values(parts));
    for (const name of this.matching(pattern)) {
      const { lowRank, ...fused } = this.take(name);
      if (fused.shape[0] !== turns * period)
        throw this.mismatch(`${name} has ${fused.shape[0]} rows, not ${turns * period}`);
      let start = 0;
      for (const [replacement, size] of Object.entries(parts)) {
        const rows = range(0, turns).flatMap((turn) => range(turn * period + start, turn * period + start + size));
        const part = pickRows(fused, rows);
        this.add(name.replace(pattern, replacement), {
          ...part,
          lowRank: lowRank && { ...lowRank, up: pickRows(lowRank.up, rows) },
        });
        start += size;
      }
    }
  }
}
