// One card's context, kernels and copies. Everything is queued on the card's default stream, in order. Only `download` and `wait` block.
import { badSetting, range, userError } from '@locos/core';
import { ffi, result } from '@locos/native';
import { TYPES, type ValueType } from './arrays';
import { Blas } from './native/blas';
import { type CardFacts, cudaMajorOf, type Driver, listCards, loadDriver } from './native/driver';
import { findLibraries, type Libraries } from './native/find-libraries';
import { type Compiler, openCompiler, type Source } from './native/nvrtc';
import { KERNELS, type KernelName, sourceOf } from './sources';

/** The oldest compute capability that runs: Ampere brought bf16 tensor cores and asynchronous copies. */
const LEAST_CAPABILITY = 80;
/** The share that a card may take of memory that it shares with the host. The rest is for readings, results and the system. */
const INTEGRATED_SHARE = 0.8;
const STAGING_BYTES = 2 ** 26;
const MOST_ARGUMENTS = 16;
const RELEASE_THRESHOLD = 4;
const MAX_DYNAMIC_SHARED_BYTES = 8;

export const THREADS = 256;

export type Grid = [x: number, y?: number, z?: number];
/** Launches a kernel. An argument is a whole number, an address, or what `float` gives. */
export type Launch = (grid: Grid, threads: number, ...args: number[]) => void;

const floatSlot = new Float32Array(1);
const floatBits = new Uint32Array(floatSlot.buffer);

export function float(value: number): number {
  floatSlot[0] = value;
  return floatBits[0];
}

/** Enough blocks of threads for one thread to take `each` of `count` values. */
export const gridFor = (count: number, each = 1): Grid => [Math.ceil(count / each / THREADS)];

/** Why a card cannot be used, if it cannot. */
export function refusalOf({ name, capability, memoryPools }: CardFacts): string | undefined {
  if (capability < LEAST_CAPABILITY)
    return `${name} is too old: CUDA needs an Ampere card (A100, RTX 30) or later. Use \`device: cpu\`.`;
  if (!memoryPools)
    return `${name} has no memory pools, as some virtual GPUs do not, and CUDA needs them. Use a whole card, or \`device: cpu\`.`;
  return undefined;
}

const cards = new Map<number, Card>();
let current: Card | undefined;

/** The card at an index. It is opened once a process, since a context and its compiled kernels take seconds to make. */
export function openCard(index: number): Card {
  return cards.getOrInsertComputed(index, () => {
    const driver = loadDriver();
    const present = listCards(driver);
    if (!present[index])
      throw badSetting('device', `There is no cuda:${index}. The cards here are cuda:0 to cuda:${present.length - 1}.`);
    const refusal = refusalOf(present[index]);
    if (refusal) throw userError('unsupported', refusal, 'device');
    return new Card(driver, present[index], findLibraries(cudaMajorOf(driver)));
  });
}

export class Card {
  readonly version: string;
  readonly kernels: Record<KernelName, Launch>;
  private readonly context: number;
  private readonly pool: number;
  private readonly blas: Blas;
  private readonly compiler: Compiler;
  private readonly modules = new Map<string, number>();
  /** Pinned memory, from which the card copies while the host goes on. It is filled round and round. */
  private readonly staging: { address: number; bytes: Uint8Array; used: number };
  /** The arguments of a launch, eight bytes each, and a pointer to each. */
  private readonly slots: { words: Uint32Array; pointers: number };

  constructor(
    private readonly calls: Driver,
    readonly facts: CardFacts,
    libraries: Libraries,
  ) {
    this.context = result((into) => calls.cuDevicePrimaryCtxRetain(into, facts.device));
    const { driver } = this;
    this.pool = result((into) => driver.cuDeviceGetDefaultMemPool(into, facts.device));
    driver.cuMemPoolSetAttribute(this.pool, RELEASE_THRESHOLD, BigUint64Array.of(2n ** 64n - 1n));
    const pinned = (bytes: number): [number, ArrayBuffer] => {
      const address = result((into) => driver.cuMemAllocHost_v2(into, bytes));
      return [address, ffi().view(BigInt(address), bytes)];
    };
    const [[address, staging], [first, slots]] = [pinned(STAGING_BYTES), pinned(16 * MOST_ARGUMENTS)];
    this.staging = { address, bytes: new Uint8Array(staging), used: 0 };
    new BigUint64Array(slots).set(
      range(0, MOST_ARGUMENTS).map((slot) => BigInt(first + 8 * slot)),
      MOST_ARGUMENTS,
    );
    this.slots = { words: new Uint32Array(slots), pointers: first + 8 * MOST_ARGUMENTS };

    this.blas = new Blas(libraries.cublas);
    this.compiler = openCompiler(libraries.nvrtc);
    this.version = `${facts.name}, cuBLAS ${this.blas.version}, NVRTC ${this.compiler.version}`;
    const kernels = Object.entries(KERNELS).flatMap(([file, names]) =>
      names.map((name) => [name, this.kernel(sourceOf(file), name)]),
    );
    this.kernels = Object.fromEntries(kernels);
  }

  private makeCurrent(): void {
    if (current !== this) this.calls.cuCtxSetCurrent(this.context);
    current = this;
  }

  private get driver(): Driver {
    this.makeCurrent();
    return this.calls;
  }

  kernel(source: Source, name: string, sharedBytes = 0): Launch {
    const module = this.modules.getOrInsertComputed(JSON.stringify([source.name, source.defines]), () => {
      const code = this.compiler.compile(source, this.facts.capability);
      return result((into) => this.driver.cuModuleLoadData(into, code));
    });
    const kernel = result((into) => this.driver.cuModuleGetFunction(into, module, name));
    if (sharedBytes > 0) this.driver.cuFuncSetAttribute(kernel, MAX_DYNAMIC_SHARED_BYTES, sharedBytes);
    const { words, pointers } = this.slots;
    return ([x, y = 1, z = 1], threads, ...args) => {
      if (x * y * z === 0) return;
      args.forEach((value, slot) => {
        words[2 * slot] = value;
        words[2 * slot + 1] = value / 2 ** 32;
      });
      this.driver.cuLaunchKernel(kernel, x, y, z, threads, 1, 1, sharedBytes, 0, pointers, 0);
    };
  }

  multiply(...args: Parameters<Blas['multiply']>): void {
    this.makeCurrent();
    this.blas.multiply(...args);
  }

  convert(to: number, toType: ValueType, from: number, fromType: keyof typeof TYPES, count: number): void {
    this.kernels.convert(gridFor(count, 4), THREADS, to, TYPES[toType], from, TYPES[fromType], count);
  }

  allocate(bytes: number): number {
    return result((into) => this.driver.cuMemAllocAsync(into, bytes, 0));
  }

  free(address: number): void {
    this.driver.cuMemFreeAsync(address, 0);
  }

  /** Hands what has been freed back to other programs. */
  trim(): void {
    this.wait();
    this.driver.cuMemPoolTrimTo(this.pool, 0);
  }

  /** Of the machine's own memory the driver counts the file cache as taken, though the system would give that up. */
  freeBytes(): number {
    if (this.facts.integrated) return INTEGRATED_SHARE * process.availableMemory();
    return result((into) => this.driver.cuMemGetInfo_v2(into, new BigUint64Array(1)));
  }

  /** Copies to the card. `fill` is given each part of the bytes to write, with its offset. */
  upload(address: number, bytes: number, fill: (part: Uint8Array, offset: number) => void): void {
    const { staging } = this;
    for (let offset = 0; offset < bytes; ) {
      if (staging.used >= STAGING_BYTES) {
        this.wait();
        staging.used = 0;
      }
      const size = Math.min(bytes - offset, STAGING_BYTES - staging.used, STAGING_BYTES / 2);
      fill(staging.bytes.subarray(staging.used, staging.used + size), offset);
      this.driver.cuMemcpyHtoDAsync_v2(address + offset, staging.address + staging.used, size, 0);
      staging.used += Math.ceil(size / 64) * 64;
      offset += size;
    }
  }

  download<T extends ArrayBufferView>(into: T, address: number): T {
    if (into.byteLength > 0) this.driver.cuMemcpyDtoH_v2(into, address, into.byteLength);
    return into;
  }

  wait(): void {
    this.driver.cuStreamSynchronize(0);
  }
}
