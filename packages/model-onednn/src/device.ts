import type { Backend, Device } from '@locos/transformer';
import { createOneDnnBackend } from './backend';
import { hasBf16Instructions } from './inspect';
import { findLibrary } from './native/find-library';

/** A backend in fp32 that tells of bf16, where the processor has it. */
function offeringBf16(backend: Backend): Backend {
  if (!hasBf16Instructions()) return backend;
  const { traits } = backend;
  const needs = findLibrary() ? undefined : 'It needs oneDNN: see "locos doctor".';
  return {
    ...backend,
    traits: { ...traits, faster: { precision: 'bf16', needs }, remedy: `\`precision: bf16\`, ${traits.remedy}` },
  };
}

/** A CPU that has bf16 too. `cpu` computes in fp32, as `cpuDevice` of `@locos/model-onnx` does, and that stays its default. */
export function withBf16(cpu: Device): Device {
  return {
    ...cpu,
    precisions: [...cpu.precisions, 'bf16'],
    createBackend: (settings) =>
      settings.precision === 'bf16'
        ? createOneDnnBackend(settings.threads)
        : cpu.createBackend(settings).then(offeringBf16),
  };
}
