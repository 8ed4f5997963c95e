import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type LoadSettings, UserError, userError } from '@locos/core';
import type { Response } from 'undici';
import { sha256OfFile } from './digest';
import { downloadBlob } from './download-blob';
import { type HubEnvironment, readEnvironment } from './environment';
import { HubFailure, refusal, settingOf } from './failures';
import { assertInsideFolder, type FileSource } from './file-source';
import { contentLength, createClient } from './http';
import { type Absence, COMMIT, SnapshotCache } from './snapshot-cache';

export const REPOSITORY_ID = /^(\w[\w.-]*(?:\/\w[\w.-]*)?)(?:@(.+))?$/;

export interface RepositorySettings extends Pick<LoadSettings, 'onDownload' | 'onNote'> {
  /** `owner/name`, optionally with `@revision`. */
  id: string;
  type: 'model' | 'dataset';
  /** A file that the repository must have. Asking for it pins the revision to one commit. */
  anchor: string;
  /** A file that will do in its place. */
  otherAnchor?: string;
  environment?: HubEnvironment;
  /** Whether to wait for a busy hub while pinning a revision that is not cached. By default, yes. */
  patient?: boolean;
}

interface Description {
  etag: string;
  size: number | undefined;
}

function describeFile(response: Response, url: string): Description {
  const { headers } = response;
  const etag = (headers.get('x-linked-etag') ?? headers.get('etag') ?? '').replace(/^W\/|"/g, '');
  const size = Number(headers.get('x-linked-size')) || contentLength(response);
  if (/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(etag)) return { etag, size };
  throw new HubFailure(`${url} came with no hash to check it by. Check that HF_ENDPOINT is a Hugging Face hub.`);
}

function absenceIn({ status, headers }: Response): Absence | undefined {
  const code = headers.get('x-error-code');
  if (code === 'EntryNotFound') return 'confirmed';
  return status === 404 && !code ? 'unconfirmed' : undefined;
}

/** Opens one commit of a hub repository. Files are fetched only when asked for, into the cache that Python uses. */
export async function openRepository(settings: RepositorySettings): Promise<FileSource> {
  const { id, type, anchor, otherAnchor, onDownload, onNote, patient = true } = settings;
  const environment = settings.environment ?? readEnvironment();
  const { endpoint, offlineVariable, token } = environment;
  const [, repository, revision = 'main'] = REPOSITORY_ID.exec(id) ?? [];
  if (!repository) throw new UserError(`"${id}" is not a hub id. Write owner/name or owner/name@revision.`);
  assertInsideFolder(revision);
  const folder = join(environment.cache, `${type}s--${repository.replace('/', '--')}`);
  const cache = new SnapshotCache(folder, environment.symlinks);
  const client = createClient(environment, onNote);
  const page = `${endpoint}/${type === 'dataset' ? 'datasets/' : ''}${repository}`;
  const asked = { id, type, page, token };
  const urlOf = (at: string, file: string): string =>
    `${page}/resolve/${encodeURIComponent(at)}/${file.split('/').map(encodeURIComponent).join('/')}`;

  const offline = offlineVariable && `${offlineVariable} is set. Unset it to download.`;
  const cached = await cache.commitOf(revision);
  const isCached = cached !== undefined && existsSync(cache.file(cached, anchor));
  /** Once the hub has failed, it is asked only for files that are needed. */
  let hub: 'unasked' | 'answers' | 'failed' = 'unasked';

  async function pinCommit(): Promise<string> {
    if (isCached && (offline || cached === revision)) return cached;
    if (offline) throw userError('unavailable', `${id} is not in the cache at ${environment.cache}, and ${offline}`);
    try {
      const ask = (file: string): Promise<Response> => client.head(urlOf(revision, file), patient && !isCached);
      let response = await ask(anchor);
      if (otherAnchor && absenceIn(response)) response = await ask(otherAnchor);
      if (response.status >= 400) throw refusal(response, anchor, asked);
      const commit = response.headers.get('x-repo-commit') ?? '';
      if (!COMMIT.test(commit)) throw new HubFailure(`${page} named no commit. Check that HF_ENDPOINT is a hub.`);
      await cache.remember(revision, commit);
      hub = 'answers';
      return commit;
    } catch (error) {
      if (!isCached || !(error instanceof HubFailure)) throw error;
      hub = 'failed';
      return cached;
    }
  }

  const commit = await pinCommit();

  /** Undefined if the hub has no such file. */
  async function askAbout(file: string, needed: boolean): Promise<Description | undefined> {
    const url = urlOf(commit, file);
    let response = await client.head(url, needed);
    // A proxy's slip seldom happens twice.
    if (absenceIn(response) === 'unconfirmed') response = await client.head(url, needed);
    const absence = absenceIn(response);
    if (absence) return void (await cache.markAbsent(commit, file, absence));
    if (response.status >= 400) throw refusal(response, file, asked);
    return describeFile(response, url);
  }

  /** A file that is neither cached nor known to be absent is an error, unless a cached revision can do without it. */
  async function lookUp(file: string, optional: boolean): Promise<Description | undefined> {
    const absence = await cache.absenceOf(commit, file);
    const needed = !(isCached && (absence || (optional && hub !== 'answers')));
    if (absence === 'confirmed' || (!needed && (offline || hub === 'failed'))) return undefined;
    const unknown = (why: string): UserError =>
      userError(
        'unavailable',
        `${file} of ${id} is not in the cache${why} If the cache holds every file that it has, ` +
          `give \`${settingOf(type)}\` the folder ${cache.file(commit, '')}`,
      );
    if (offline) throw unknown(`, and ${offline}`);
    try {
      return await askAbout(file, needed);
    } catch (error) {
      if (!(isCached && error instanceof HubFailure)) throw error;
      hub = 'failed';
      if (needed) throw unknown(`. ${error.message}`);
      return undefined;
    }
  }

  return {
    name: id,
    async find(file, { optional = false } = {}) {
      assertInsideFolder(file);
      const path = cache.file(commit, file);
      if (existsSync(path)) return path;
      const description = await lookUp(file, optional);
      if (!description) return undefined;
      const download = { ...description, client, url: urlOf(commit, file), file, onDownload };
      await cache.add({ commit, name: file, etag: description.etag }, (paths) =>
        downloadBlob({ ...download, ...paths, refusal: (response) => refusal(response, file, asked) }),
      );
      return path;
    },
    async sha256(path) {
      const etag = await cache.etagOf(path);
      return etag && /^[0-9a-f]{64}$/.test(etag) ? etag : sha256OfFile(path);
    },
  };
}
