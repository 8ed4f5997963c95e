import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { userError } from '@locos/core';
import type { Device, Presence } from '@locos/transformer';
import { createBackendOn, createOnnxBackend } from './backend';
import { WEBGPU } from './runtime/providers';

const processorName = (): string => cpus()[0]?.model.trim() ?? 'CPU';
const NO_BUILD = `onnxruntime has no WebGPU for ${process.platform} on ${process.arch}.`;
const HAS_BUILD = process.platform !== 'linux' || process.arch === 'x64';

/** Each GPU that this process may open, by its kernel driver and PCI id. Adapters that only drive a screen are left out. */
export function linuxGpus(root = '/'): string[] {
  const nodes = existsSync(join(root, 'dev/dri')) ? readdirSync(join(root, 'dev/dri')) : [];
  return nodes
    .filter((node) => node.startsWith('renderD'))
    .map((node) => {
      const path = join(root, 'sys/class/drm', node, 'device/uevent');
      const facts = existsSync(path) ? readFileSync(path, 'utf8') : '';
      return facts.match(/(?<=^(DRIVER|PCI_ID)=).+/gm)?.join(' ') ?? node;
    });
}

/** The GPUs that the system shows. It is asked in place of WebGPU, since starting that takes a while and makes its drivers print warnings. */
function inspectWebGpu(): Presence {
  if (process.platform === 'linux') return { hardware: linuxGpus(), problem: HAS_BUILD ? undefined : NO_BUILD };
  return { hardware: [process.platform === 'darwin' ? processorName() : 'the display adapter'] };
}

export const cpuDevice: Device = {
  name: 'cpu',
  precisions: ['fp32'],
  inspect: () => ({ hardware: [processorName()] }),
  createBackend: ({ threads }) => createOnnxBackend(threads),
};

export const webGpuDevice: Device = {
  name: 'webgpu',
  precisions: ['fp32'],
  gpu: true,
  mayBeSlow: true,
  inspect: inspectWebGpu,
  async createBackend({ threads }) {
    if (!HAS_BUILD) throw userError('unsupported', NO_BUILD, 'device');
    return createBackendOn(WEBGPU, threads);
  },
};
