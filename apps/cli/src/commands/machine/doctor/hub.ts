import { existsSync } from 'node:fs';
import { mkdtemp, rm, statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '@locos/core/internal';
import { openRepository, readEnvironment } from '@locos/hub';
import { DEFAULT_MODEL } from '@locos/runner/internal';
import { formatBytes } from '../../../terminal/text';
import type { Finding } from './finding';

/** The default model's download, and a little more. */
const AMPLE_SPACE = 4e9;
const PATIENCE_SECONDS = 15;

const nearestExisting = (path: string): string => (existsSync(path) ? path : nearestExisting(dirname(path)));

export async function checkCache(): Promise<Finding> {
  const path = resolve(readEnvironment().cache);
  const existing = nearestExisting(path);
  const elsewhere = 'point HF_HOME (or HF_HUB_CACHE, if it is set) elsewhere.';
  try {
    // Permission bits say nothing of read-only mounts and quotas.
    await rm(await mkdtemp(join(existing, '.locos-')), { recursive: true });
  } catch (error) {
    const found = `${path} cannot be written (${errorCode(error)}), so nothing can be downloaded`;
    return {
      status: 'problem',
      found,
      fix: `Make it a writable folder, or ${elsewhere}`,
      facts: { path, writable: false },
    };
  }
  const { bavail, bsize } = await statfs(existing);
  const free = bavail * bsize;
  return {
    ...(free < AMPLE_SPACE
      ? { status: 'note', fix: `The default model needs 3 GB. Free some space, or ${elsewhere}` }
      : { status: 'ok' }),
    found: `${path} is writable, with ${formatBytes(free)} free`,
    facts: { path, writable: true, free },
  };
}

/** Asks for the default model as a download would, with an empty cache so that a stored copy cannot answer. */
export async function checkHub(): Promise<Finding> {
  const environment = readEnvironment();
  const { endpoint, offlineVariable, token } = environment;
  const facts = { endpoint, offline: offlineVariable !== undefined, hasToken: token !== undefined };
  if (offlineVariable)
    return { status: 'note', found: `not asked, since ${offlineVariable} is set`, fix: 'Unset it to download.', facts };
  const cache = await mkdtemp(join(tmpdir(), 'locos-'));
  const failure = await Promise.race([
    openRepository({
      id: DEFAULT_MODEL,
      type: 'model',
      anchor: 'config.json',
      environment: { ...environment, cache },
      patient: false,
    }).then(
      () => undefined,
      (error: Error) => error.message,
    ),
    sleep(
      1000 * PATIENCE_SECONDS,
      `It was silent for ${PATIENCE_SECONDS} s. Check the network, HTTPS_PROXY and HF_ENDPOINT.`,
      { ref: false },
    ),
  ]).finally(() => rm(cache, { recursive: true, force: true }));
  if (!failure)
    return { status: 'ok', found: `${endpoint} offers the default model; ${token ? 'a' : 'no'} token is set`, facts };
  const fix = `${failure} To work from the cache alone, set HF_HUB_OFFLINE=1.`;
  return { status: 'problem', found: `${endpoint} did not offer the default model`, fix, facts };
}
