import { inspectOneDnn } from '@locos/model-onednn';
import { matchDevice, reasonOf } from '@locos/transformer/internal';
import { CPU } from '../../../plugins/built-in-adapters';
import type { Finding } from './finding';

/** bf16 on the CPU. Nothing here is a problem, since studies can run in fp32. */
export async function checkBf16(report = inspectOneDnn()): Promise<Finding> {
  const { instructions, version, library, problem } = report;
  const facts = { ...report, matched: false };
  if (!instructions) return { status: 'ok', found: `not on this CPU. ${problem}`, facts };
  const unusable = (fix: string): Finding => ({
    status: 'note',
    found: 'the CPU has instructions for it, which cannot be used yet',
    fix,
    facts,
  });
  if (problem) return unusable(problem);
  try {
    const error = await matchDevice(CPU, { precision: 'bf16' }, CPU);
    const found = `on the CPU, by oneDNN ${version} (${library}), which matched fp32 to ${error.toExponential(1)}`;
    return { status: 'ok', found, facts: { ...facts, matched: true, error } };
  } catch (error) {
    return unusable(reasonOf(error));
  }
}
