import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { type DownloadProgress, userError } from '@locos/core';
import type { Response } from 'undici';
import { matchesEtag } from './digest';
import { unreachable } from './failures';
import { contentLength, type HubClient } from './http';

const ATTEMPTS_WITHOUT_PROGRESS = 3;

export interface Download {
  client: HubClient;
  url: string;
  file: string;
  etag: string;
  /** Some mirrors give none. */
  size: number | undefined;
  /** Where the checked file goes. */
  blob: string;
  /** Where it grows until then. */
  partial: string;
  refusal(response: Response): Error;
  onDownload?(progress: DownloadProgress): void;
}

const sizeOf = async (path: string): Promise<number> => (existsSync(path) ? (await stat(path)).size : 0);

/** Returns whether the file is whole. */
async function appendRest({ client, url, file, size, partial, refusal, onDownload }: Download): Promise<boolean> {
  const have = await sizeOf(partial);
  if (have > 0 && have >= (size ?? Infinity)) return true;
  const response = await client.get(url, have);
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    // Nothing lies beyond what we have.
    if (response.status === 416 && have > 0) return true;
    throw refusal(response);
  }
  const resumed = response.status === 206;
  let received = resumed ? have : 0;
  const total = size ?? received + (contentLength(response) ?? Infinity);
  let broken = false;
  async function* counted(body: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    try {
      for await (const chunk of body) {
        received += chunk.length;
        yield chunk;
        if (total < Infinity) onDownload?.({ file, received, total });
        if (received > total) return;
      }
    } catch {
      // Ending the stream cleanly keeps what has arrived.
      broken = true;
    }
  }
  await pipeline(counted(response.body), createWriteStream(partial, { flags: resumed ? 'a' : 'w' }));
  return total < Infinity ? received >= total : !broken;
}

async function complete(download: Download): Promise<void> {
  const { url, file, partial } = download;
  let failures = 0;
  let furthest = await sizeOf(partial);
  while (!(await appendRest(download))) {
    const reached = await sizeOf(partial);
    failures = reached > furthest ? 0 : failures + 1;
    furthest = Math.max(furthest, reached);
    if (failures === ATTEMPTS_WITHOUT_PROGRESS) {
      throw unreachable(new URL(url).origin, `${file} broke off after ${reached} bytes`);
    }
    await sleep(500 * failures);
  }
}

/** Resumes, checks and then publishes one blob. */
export async function downloadBlob(download: Download): Promise<void> {
  const { blob, partial, etag, file } = download;
  await complete(download);
  if (!(await matchesEtag(partial, etag, await sizeOf(partial)))) {
    await rm(partial);
    throw userError(
      'unavailable',
      `${file} arrived damaged: its hash is not the one that the hub gave. Run again to refetch it.`,
    );
  }
  await rename(partial, blob);
}
