import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { type DownloadProgress, UserError } from '@locos/core';
import { matchesEtag } from './digest';
import { type HubClient, HubUnreachable, unreachable } from './http';
import { withLock } from './lock';

const ATTEMPTS_WITHOUT_PROGRESS = 3;

export interface Download {
  client: HubClient;
  url: string;
  file: string;
  etag: string;
  size: number;
  /** Where the checked file goes. */
  blob: string;
  onDownload?(progress: DownloadProgress): void;
}

const sizeOf = async (path: string): Promise<number> => (existsSync(path) ? (await stat(path)).size : 0);

async function appendRest({ client, url, file, size, onDownload }: Download, partial: string): Promise<void> {
  const have = await sizeOf(partial);
  const response = await client.get(url, have);
  if (!response.ok || !response.body) {
    await response.body?.cancel();
    throw new UserError(`The hub answered HTTP ${response.status} for ${url}. Check your access to it, and run again.`);
  }
  const resumed = response.status === 206;
  let received = resumed ? have : 0;
  const { origin } = new URL(url);
  async function* counted(body: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
    try {
      for await (const chunk of body) {
        received += chunk.length;
        yield chunk;
        onDownload?.({ file, received, total: size });
        if (received > size) return;
      }
    } catch {
      // Ending the stream cleanly keeps what has arrived; the shortfall is reported below.
    }
  }
  await pipeline(counted(response.body), createWriteStream(partial, { flags: resumed ? 'a' : 'w' }));
  if (received < size) throw unreachable(origin, `${file} broke off at ${received} of ${size} bytes`);
}

async function complete(download: Download, partial: string): Promise<void> {
  let failures = 0;
  let furthest = await sizeOf(partial);
  while (!existsSync(partial) || furthest < download.size) {
    try {
      return await appendRest(download, partial);
    } catch (error) {
      const reached = await sizeOf(partial);
      failures = reached > furthest ? 0 : failures + 1;
      furthest = Math.max(furthest, reached);
      if (!(error instanceof HubUnreachable) || failures === ATTEMPTS_WITHOUT_PROGRESS) throw error;
      await sleep(500 * failures);
    }
  }
}

/** Resumes, checks and then publishes one file. Its partial file is not Python's, whose lock we cannot take. */
export async function downloadBlob(download: Download): Promise<void> {
  const { blob, etag, size, file } = download;
  const partial = `${blob}.locos.incomplete`;
  await mkdir(dirname(blob), { recursive: true });
  await withLock(partial, async () => {
    if (existsSync(blob)) return;
    await complete(download, partial);
    if (!(await matchesEtag(partial, etag, size))) {
      await rm(partial);
      throw new UserError(
        `${file} arrived damaged: its hash is not the one that the hub gave. Run again to refetch it.`,
      );
    }
    await rename(partial, blob);
  });
}
