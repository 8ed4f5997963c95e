import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readFile, readlink, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { z } from '@locos/core';
import { readJsonFile, withLock } from '@locos/core/internal';

export const COMMIT = /^[0-9a-f]{40}$/;

/** `confirmed`: the hub said that there is no such file. `unconfirmed`: a bare 404, which a proxy may have made up. */
export type Absence = 'confirmed' | 'unconfirmed';

/** Python trusts the first for good, and does not know the second. */
const MARKERS: Record<Absence, string> = { confirmed: '.no_exist', unconfirmed: '.locos-unconfirmed' };

/** What `snapshot_download` keeps of a commit's files. */
const listingSchema = z.object({ format_version: z.literal(1), files: z.record(z.string(), z.unknown()) });

/** One repository's folder, in the layout of Python's `huggingface_hub`. */
export class SnapshotCache {
  constructor(
    private readonly folder: string,
    private readonly symlinks: boolean,
  ) {}

  private blob(etag: string): string {
    return join(this.folder, 'blobs', etag);
  }

  private marker(absence: Absence, commit: string, name: string): string {
    return join(this.folder, MARKERS[absence], commit, name);
  }

  file(commit: string, name: string): string {
    return join(this.folder, 'snapshots', commit, name);
  }

  /** The etag of a snapshot's file, if it is a link. A blob may be a link too, to a name that is another kind of hash. */
  async etagOf(path: string): Promise<string | undefined> {
    const target = resolve(dirname(path), await readlink(path).catch(() => ''));
    return target === resolve(this.blob(basename(target))) ? basename(target) : undefined;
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

  async absenceOf(commit: string, name: string): Promise<Absence | undefined> {
    const path = join(this.folder, 'trees', `${commit}.json`);
    const listing = await readJsonFile(path, listingSchema).catch(() => undefined);
    if (listing) return Object.hasOwn(listing.files, name) ? undefined : 'confirmed';
    return (['confirmed', 'unconfirmed'] as const).find((absence) => existsSync(this.marker(absence, commit, name)));
  }

  /** A read-only cache is no fault: the hub is asked again next time. */
  async markAbsent(commit: string, name: string, absence: Absence): Promise<void> {
    const marker = this.marker(absence, commit, name);
    await mkdir(dirname(marker), { recursive: true })
      .then(() => writeFile(marker, ''))
      .catch(() => {});
  }

  /** Puts a file into a snapshot. `download` makes its blob, unless the cache or another process has. */
  async add(
    { commit, name, etag }: Record<'commit' | 'name' | 'etag', string>,
    download: (paths: Record<'blob' | 'partial', string>) => Promise<void>,
  ): Promise<void> {
    const [path, blob] = [this.file(commit, name), this.blob(etag)];
    // Not Python's partial file, whose lock we cannot take.
    const partial = `${blob}.locos.incomplete`;
    await rm(this.marker('unconfirmed', commit, name), { force: true });
    await mkdir(dirname(blob), { recursive: true });
    await withLock(partial, async () => {
      if (existsSync(path)) return;
      const isNew = !existsSync(blob);
      if (isNew) await download({ blob, partial });
      await mkdir(dirname(path), { recursive: true });
      const draft = `${path}.${randomUUID()}`;
      // An older blob stays, since other snapshots may link to it.
      if (!(await this.link(blob, draft))) await (isNew ? rename : copyFile)(blob, draft);
      await rename(draft, path);
    });
  }

  /** Windows allows links only in developer mode, and some file systems have none. */
  private async link(blob: string, path: string): Promise<boolean> {
    if (!this.symlinks) return false;
    return symlink(relative(dirname(path), blob), path).then(
      () => true,
      () => false,
    );
  }
}
