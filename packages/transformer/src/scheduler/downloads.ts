import { sum } from '@locos/core';
import type { DeviceArray, Memory } from '../backend/contract';

const VALUES_AT_ONCE = 2 ** 20;

/** A queue of downloads. Each waits for the device to finish, so small ones are put off and made together. */
export class Downloads {
  private waiting: { array: DeviceArray; deliver(values: Float32Array): void }[] = [];

  constructor(
    private readonly memory: Memory,
    private readonly recycle: (...live: DeviceArray[]) => void,
  ) {}

  add(array: DeviceArray, deliver: (values: Float32Array) => void): void {
    this.waiting.push({ array, deliver });
  }

  /** Frees all scratch but what is still to be downloaded, and `live`. */
  async tidy(...live: DeviceArray[]): Promise<void> {
    if (sum(this.waiting.map(({ array }) => array.length)) >= VALUES_AT_ONCE) await this.finish();
    this.recycle(...live, ...this.waiting.map(({ array }) => array));
  }

  async finish(): Promise<void> {
    const waiting = this.waiting.splice(0);
    const all = await this.memory.download(this.memory.concat(waiting.map(({ array }) => array)));
    let at = 0;
    for (const { array, deliver } of waiting) {
      deliver(all.subarray(at, at + array.length));
      at += array.length;
    }
  }
}
