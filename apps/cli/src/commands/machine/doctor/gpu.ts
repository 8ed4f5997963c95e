import { cpuDevice } from '@locos/model-onnx';
import type { Device } from '@locos/transformer';
import { assertFaster, matchDevice, reasonOf } from '@locos/transformer/internal';
import type { Finding } from './finding';

/** Every card is tried in every precision. Nothing here is a problem, since studies can run on the CPU. */
export async function checkGpu(device: Device): Promise<Finding> {
  const { hardware, problem } = device.inspect();
  const facts = { hardware, problem, matched: false, errors: {} as Record<string, number> };
  if (hardware.length === 0)
    return { status: 'ok', found: problem ? `no GPU for it: ${problem}` : 'no GPU for it', facts };
  const names = hardware.join(', ');
  if (problem) return { status: 'note', found: `${names}, which cannot be used`, fix: problem, facts };
  for (const index of device.numbered ? hardware.keys() : [undefined]) {
    for (const precision of device.precisions) {
      const label = index === undefined ? precision : `${device.name}:${index} ${precision}`;
      try {
        facts.errors[label] = await matchDevice(device, { index, precision }, cpuDevice);
      } catch (error) {
        return { status: 'note', found: `${names}, which failed in ${label}`, fix: reasonOf(error), facts };
      }
    }
  }
  const errors = Object.entries(facts.errors).map(([label, error]) => `${label} to ${error.toExponential(1)}`);
  const matched = {
    found: `${names}, which matched the CPU (${errors.join(', ')})`,
    facts: { ...facts, matched: true },
  };
  try {
    if (device.mayBeSlow) await assertFaster(device, hardware, cpuDevice);
    return { status: 'ok', ...matched };
  } catch (error) {
    return { status: 'note', ...matched, fix: `--device auto passes it over. ${reasonOf(error)}` };
  }
}
