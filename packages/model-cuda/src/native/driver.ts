import { range } from '@locos/core';
import { bind, type Calls, loadLibrary, result, textIn } from '@locos/native';
import { deviceUnavailable, OutOfMemory } from '@locos/transformer';

const PARAMETERS = {
  cuInit: 'uint',
  cuDriverGetVersion: 'void *',
  cuDeviceGetCount: 'void *',
  cuDeviceGet: 'void *, int',
  cuDeviceGetName: 'void *, int, int',
  cuDeviceGetAttribute: 'void *, int, int',
  cuDeviceTotalMem_v2: 'void *, int',
  cuDevicePrimaryCtxRetain: 'void *, int',
  cuDeviceGetDefaultMemPool: 'void *, int',
  cuCtxSetCurrent: 'uint64_t',
  cuStreamSynchronize: 'uint64_t',
  cuMemGetInfo_v2: 'void *, void *',
  cuMemPoolSetAttribute: 'uint64_t, int, void *',
  cuMemPoolTrimTo: 'uint64_t, size_t',
  cuMemAllocAsync: 'void *, size_t, uint64_t',
  cuMemFreeAsync: 'uint64_t, uint64_t',
  cuMemAllocHost_v2: 'void *, size_t',
  cuMemcpyHtoDAsync_v2: 'uint64_t, uint64_t, size_t, uint64_t',
  cuMemcpyDtoH_v2: 'void *, uint64_t, size_t',
  cuModuleLoadData: 'void *, void *',
  cuModuleGetFunction: 'void *, uint64_t, str',
  cuFuncSetAttribute: 'uint64_t, int, int',
  cuLaunchKernel: 'uint64_t, uint, uint, uint, uint, uint, uint, uint, uint64_t, uint64_t, uint64_t',
};
const OUT_OF_MEMORY = 2;
const ATTRIBUTE = { integrated: 18, major: 75, minor: 76, memoryPools: 115 };

export type Driver = Calls<keyof typeof PARAMETERS>;

export interface CardFacts {
  name: string;
  bytes: number;
  /** The compute capability, such as 90 for `sm_90`. */
  capability: number;
  /** Whether its memory is the machine's own, as on a Jetson or a DGX Spark. */
  integrated: boolean;
  memoryPools: boolean;
  device: number;
}

let loaded: Driver | undefined;

function openDriver(): Driver {
  const library = loadLibrary('libcuda.so.1');
  const errorName = library.func('int cuGetErrorName(int, _Out_ const char **)');
  const driver = bind(library, PARAMETERS, (call, status) => {
    const name = [String(status)];
    errorName(status, name);
    return new (status === OUT_OF_MEMORY ? OutOfMemory : Error)(`${call} gave ${name[0]}`);
  });
  driver.cuInit(0);
  return driver;
}

export function loadDriver(): Driver {
  try {
    loaded ??= openDriver();
    return loaded;
  } catch (error) {
    throw deviceUnavailable(
      `No NVIDIA card can be reached (${(error as Error).message}). CUDA needs Linux and NVIDIA's driver, 525 or later; "nvidia-smi" should list the card.`,
    );
  }
}

/** The newest CUDA whose libraries the driver can serve, such as 13. */
export const cudaMajorOf = (driver: Driver): number => Math.floor(result(driver.cuDriverGetVersion) / 1000);

export function listCards(driver: Driver): CardFacts[] {
  return range(0, result(driver.cuDeviceGetCount)).map((index) => {
    const device = result((into) => driver.cuDeviceGet(into, index));
    const attribute = (which: number): number => result((into) => driver.cuDeviceGetAttribute(into, which, device));
    const name = Buffer.alloc(256);
    driver.cuDeviceGetName(name, name.length, device);
    return {
      name: textIn(name),
      bytes: result((into) => driver.cuDeviceTotalMem_v2(into, device)),
      capability: 10 * attribute(ATTRIBUTE.major) + attribute(ATTRIBUTE.minor),
      integrated: attribute(ATTRIBUTE.integrated) !== 0,
      memoryPools: attribute(ATTRIBUTE.memoryPools) !== 0,
      device,
    };
  });
}
