import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { type DownloadProgress, UserError } from '@locos/core';
import type { Response } from 'undici';
import { sha256OfFile } from './digest';
import { downloadBlob } from './download-blob';
import { type HubEnvironment, readEnvironment } from './environment';
import { assertInsideFolder, type FileSource } from './file-source';
import { createClient, HubUnreachable } from './http';
import { COMMIT, SnapshotCache } from './snapshot-cache';

export const REPOSITORY_ID = /^(\w[\w.-]*(?:\/\w[\w.-]*)?)(?:@(.+))?$/;

export interface RepositorySettings {
  /** `owner/name`, optionally with `@revision`. */
  id: string;
  type: 'model' | 'dataset';
  /** A file that the repository must have. Asking for it pins the revision to one commit. */
  anchor: string;
  environment?: HubEnvironment;
  onDownload?(progress: DownloadProgress): void;
}

function refusal(response: Response, { id, type, anchor }: RepositorySettings, page: string): UserError {
  const code = response.headers.get('x-error-code');
  if (code === 'GatedRepo') {
    return new UserError(`${id} is gated. Accept its terms at ${page}, then set HF_TOKEN to a token of that account.`);
  }
  if (code === 'RevisionNotFound')
    return new UserError(`${id}: no such revision. See the branches and tags at ${page}.`);
  if (code === 'EntryNotFound') return new UserError(`${id} has no ${anchor}. Name a ${type} in the usual layout.`);
  const local = type === 'model' ? '--model' : '--data';
  return new UserError(
    `The hub has no ${type} "${id}" that you may read (HTTP ${response.status}). Check the spelling, set HF_TOKEN ` +
      `if it is private or gated, or give ${local} the folder of a local copy.`,
  );
}

function describeFile({ headers }: Response, url: string): { etag: string; size: number } {
  const etag = (headers.get('x-linked-etag') ?? headers.get('etag') ?? '').replace(/^W\/|"/g, '');
  const size = Number(headers.get('x-linked-size') ?? headers.get('content-length') ?? Number.NaN);
  if (/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(etag) && Number.isSafeInteger(size)) return { etag, size };
  throw new UserError(`${url} came with no hash or size to check it by. Check that HF_ENDPOINT is a Hugging Face hub.`);
}

/** Opens one commit of a hub repository. Files are fetched only when asked for, into the cache that Python uses. */
export async function openRepository(settings: RepositorySettings): Promise<FileSource> {
  const { id, type, anchor, onDownload, environment = readEnvironment() } = settings;
  const [, repository, revision = 'main'] = REPOSITORY_ID.exec(id) ?? [];
  if (!repository) throw new UserError(`"${id}" is not a hub id. Write owner/name or owner/name@revision.`);
  assertInsideFolder(revision);
  const cache = new SnapshotCache(join(environment.cache, `${type}s--${repository.replace('/', '--')}`));
  const client = createClient(environment);
  const page = `${environment.endpoint}/${type === 'dataset' ? 'datasets/' : ''}${repository}`;
  const urlOf = (at: string, file: string): string =>
    `${page}/resolve/${encodeURIComponent(at)}/${file.split('/').map(encodeURIComponent).join('/')}`;

  /** Why the cache must do alone, if it must. */
  let offline = environment.offline ? 'HF_HUB_OFFLINE is set. Unset it to download.' : undefined;

  async function pinCommit(): Promise<string> {
    const cached = await cache.commitOf(revision);
    const usable = cached !== undefined && existsSync(cache.file(cached, anchor));
    if (usable && (offline || cached === revision)) return cached;
    if (offline) throw new UserError(`${id} is not in the cache at ${environment.cache}, and ${offline}`);
    try {
      const response = await client.head(urlOf(revision, anchor));
      if (response.status >= 400) throw refusal(response, settings, page);
      const commit = response.headers.get('x-repo-commit') ?? '';
      if (!COMMIT.test(commit)) throw new UserError(`${page} named no commit. Check that HF_ENDPOINT is a hub.`);
      await cache.remember(revision, commit);
      return commit;
    } catch (error) {
      if (!usable || !(error instanceof HubUnreachable)) throw error;
      offline = `the hub is out of reach. ${error.message}`;
      return cached;
    }
  }

  const commit = await pinCommit();
  return {
    name: id,
    offline,
    async find(file) {
      assertInsideFolder(file);
      const path = cache.file(commit, file);
      if (existsSync(path)) return path;
      if (offline || cache.isKnownMissing(commit, file)) return undefined;
      const url = urlOf(commit, file);
      const response = await client.head(url);
      if (response.status === 404) return void (await cache.markMissing(commit, file));
      if (response.status >= 400) throw refusal(response, settings, page);
      const { etag, size } = describeFile(response, url);
      await downloadBlob({ client, url, file, etag, size, blob: cache.blob(etag), onDownload });
      await cache.link(commit, file, etag);
      return path;
    },
    async sha256(path) {
      const blob = basename(await realpath(path));
      return /^[0-9a-f]{64}$/.test(blob) ? blob : sha256OfFile(path);
    },
  };
}
