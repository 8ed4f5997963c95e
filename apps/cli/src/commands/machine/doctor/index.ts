import { userError } from '@locos/core';
import { studyOptions } from '../../../command-line/study-options';
import { GPUS } from '../../../plugins/built-in-adapters';
import type { Task } from '../../../protocol';
import { withFlags } from '../../../terminal/flags';
import { formatColumns } from '../../../terminal/text';
import type { Output } from '../../output';
import { checkBf16 } from './bf16';
import type { Finding } from './finding';
import { checkGpu } from './gpu';
import { checkCores, checkMemory, checkRuntime } from './hardware';
import { checkCache, checkHub } from './hub';

const CHECKS: Record<string, () => Finding | Promise<Finding>> = {
  cores: checkCores,
  memory: checkMemory,
  runtime: checkRuntime,
  bf16: checkBf16,
  ...Object.fromEntries(GPUS.map((device) => [device.name, () => checkGpu(device)])),
  cache: checkCache,
  hub: checkHub,
};

/** Findings quote the library, which names settings. */
const worded = (text: string): string => withFlags(text, studyOptions());

export async function perform(_: Task, output: Output): Promise<void> {
  const findings: [string, Finding][] = [];
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      const { found, fix, ...finding } = await check();
      findings.push([name, { ...finding, found: worded(found), fix: fix && worded(fix) }]);
    } catch (error) {
      findings.push([name, { status: 'problem', found: 'cannot be checked', fix: worded((error as Error).message) }]);
    }
  }
  await output.result(Object.fromEntries(findings), () =>
    formatColumns(
      findings.flatMap(([name, { status, found, fix }]) => [[name, status, found], ...(fix ? [['', '', fix]] : [])]),
    ),
  );
  const failed = findings.filter(([, { status }]) => status === 'problem').map(([name]) => name);
  if (failed.length > 0) throw userError('unavailable', `These need a fix: ${failed.join(', ')}.`);
}
