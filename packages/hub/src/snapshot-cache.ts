import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, rename, symlink, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { errorCode } from '@locos/core';

export const COMMIT = /^[0-9a-f]{40}$/;

/** One repository's folder, in the layout of Python's `huggingface_hub`. */
export class SnapshotCache {
  constructor(readonly folder: string) {}

  blob(etag: string): string {
    return join(this.folder, 'blobs', etag);
  }

  file(commit: string, name: string): string {
    return join(this.folder, 'snapshots', commit, name);
  }

  async commitOf(revision: string): Promise<string | undefined> {
    if (COMMIT.test(revision)) return revision;
    const ref = join(this.folder, 'refs', revision);
    return existsSync(ref) ? (await readFile(ref, 'utf8')).trim() : undefined;
  }

  async remember(revision: string, commit: string): Promise<void> {
    if ((await this.commitOf(revision)) === commit) return;
    const ref = join(this.folder, 'refs', revision);
    const draft = join(this.folder, `ref-${randomUUID()}`);
    await mkdir(dirname(ref), { recursive: true });
    await writeFile(draft, commit);
    await rename(draft, ref);
  }

  isKnownMissing(commit: string, name: string): boolean {
    return existsSync(join(this.folder, '.no_exist', commit, name));
  }

  /** Only saves a request next time, so a read-only cache is no fault. */
  async markMissing(commit: string, name: string): Promise<void> {
    const marker = join(this.folder, '.no_exist', commit, name);
    await mkdir(dirname(marker), { recursive: true })
      .then(() => writeFile(marker, ''))
      .catch(() => {});
  }

  async link(commit: string, name: string, etag: string): Promise<void> {
    const path = this.file(commit, name);
    await mkdir(dirname(path), { recursive: true });
    try {
      await symlink(relative(dirname(path), this.blob(etag)), path);
    } catch (error) {
      if (errorCode(error) === 'EEXIST') return;
      if (errorCode(error) !== 'EPERM') throw error;
      // Windows allows links only in developer mode.
      const draft = `${path}.${randomUUID()}`;
      await copyFile(this.blob(etag), draft);
      await rename(draft, path);
    }
  }
}
