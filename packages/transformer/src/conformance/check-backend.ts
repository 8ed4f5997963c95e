import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { userError } from '@locos/core';
import type { Backend } from '../backend/contract';
import { attentionChecks } from './attention-checks';
import { Fixtures } from './fixtures';
import { memoryChecks } from './memory-checks';
import { linearBackChecks, operationChecks } from './operation-checks';

export interface BackendCheckSettings {
  /** The members to check, such as `linear` or `attend`. By default, all. */
  only?: readonly string[];
}

/**
 * Runs every memory call, operation and attention kernel of a backend against a plain fp64 reference, and rejects with a
 * line for each check that fails. It leaves the backend open.
 */
export async function checkBackend(backend: Backend, { only }: BackendCheckSettings = {}): Promise<void> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'locos-')));
  const failures: string[] = [];
  try {
    const fixtures = new Fixtures(backend, folder);
    const members = {
      ...memoryChecks(fixtures),
      ...operationChecks(fixtures),
      linearBack: linearBackChecks(fixtures),
      ...attentionChecks(fixtures),
    };
    const byName = new Map(Object.entries(members));
    for (const member of only ?? byName.keys()) {
      const checks = byName.get(member);
      if (!checks) throw new RangeError(`A backend has no "${member}". Choose from ${[...byName.keys()].join(', ')}.`);
      for (const [name, check] of Object.entries(checks)) {
        await check().catch((error) => failures.push(`${member} (${name}): ${error.message}`));
      }
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
  if (failures.length === 0) return;
  throw userError(
    'plugin-failed',
    `The backend of ${backend.device} does not conform in ${backend.precision}:\n${failures.join('\n')}`,
  );
}
