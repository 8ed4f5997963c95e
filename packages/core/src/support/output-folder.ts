import { createHash } from 'node:crypto';
import type { Stats } from 'node:fs';
import { lstat, open, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { badSetting, errorCode } from './errors';
import { writeWhole } from './write-whole';

/** A function makes its bytes only when they are wanted, so that one large file is in memory at a time. */
export type FileContent = string | Uint8Array | (() => Promise<Uint8Array>);

/** Checksums of the files that may be replaced without a copy, as `sha256sum` writes them. */
const LEDGER_PATH = '.locos.sha256';
const LEDGER_LINE = /^([0-9a-f]{64}) {2}(.+)$/;
const ARCHIVE_FOLDER = 'earlier';
const PIECE_BYTES = 2 ** 20;

const sha256 = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

export async function bytesIn(content: FileContent): Promise<Uint8Array> {
  if (typeof content === 'function') return content();
  return typeof content === 'string' ? Buffer.from(content) : content;
}

function statusOf(path: string): Promise<Stats | undefined> {
  return lstat(path).catch((error) => (errorCode(error) === 'ENOENT' ? undefined : Promise.reject(error)));
}

/**
 * The one way in which files are written into a user's folder. A file that is replaced or removed is first copied to
 * `earlier/`, unless it is byte for byte what was written here. Paths are relative, with `/` between their parts.
 */
export class OutputFolder {
  constructor(
    readonly path: string,
    private readonly onNote?: (text: string) => void,
  ) {}

  /** A folder may come from anyone, and a link in it could lead a write anywhere. Returns whether the file exists. */
  async check(path: string, kind: 'file' | 'folder' = 'file'): Promise<boolean> {
    const full = join(this.path, path);
    if (dirname(path) !== '.' && !(await this.check(dirname(path), 'folder'))) return false;
    const status = await statusOf(full);
    if (status?.isSymbolicLink())
      throw badSetting('out', `${full} is a link, and locos writes through none. Replace it with a copy.`);
    if (!status || (kind === 'file' ? status.isFile() : status.isDirectory())) return !!status;
    throw badSetting('out', `${full} stands where locos needs a ${kind}. Move it, or use another folder.`);
  }

  /** Refuses, before any work, a folder that could not take these files and folders. */
  async checkAll(files: readonly string[], folders: readonly string[] = []): Promise<void> {
    for (const path of [LEDGER_PATH, ...files]) await this.check(path);
    for (const path of [ARCHIVE_FOLDER, ...folders]) await this.check(path, 'folder');
  }

  private async read(path: string): Promise<Buffer | undefined> {
    return (await this.check(path)) ? readFile(join(this.path, path)) : undefined;
  }

  /** Of the file as it is now, or undefined if there is none. */
  async checksum(path: string): Promise<string | undefined> {
    if (!(await this.check(path))) return undefined;
    const hash = createHash('sha256');
    // A stream would allocate every piece, which takes longer than to hash it.
    const piece = Buffer.allocUnsafe(PIECE_BYTES);
    await using file = await open(join(this.path, path));
    for (let read = await file.read(piece); read.bytesRead > 0; read = await file.read(piece))
      hash.update(piece.subarray(0, read.bytesRead));
    return hash.digest('hex');
  }

  /** Whether the file is there with just this content. */
  async holds(path: string, content: FileContent): Promise<boolean> {
    return !!(await this.read(path))?.equals(await bytesIn(content));
  }

  /** For a file whose name decides its content, and which many processes may write. It is written even if it is there. */
  async put(path: string, content: FileContent): Promise<void> {
    const bytes = await bytesIn(content);
    if ((await this.read(path))?.equals(bytes) === false) await this.rescue([path]);
    await writeWhole(join(this.path, path), bytes);
  }

  /** Removes what `put` wrote. */
  async withdraw(path: string, content: string): Promise<void> {
    if ((await this.read(path))?.equals(Buffer.from(content)) === false) await this.rescue([path]);
    await rm(join(this.path, path), { force: true });
  }

  /** Writes files in order, and removes those whose content is undefined. */
  async update(files: ReadonlyMap<string, FileContent | undefined>): Promise<void> {
    const ledger = await this.readLedger();
    const found = new Map<string, string>();
    const foreign: string[] = [];
    for (const [path, content] of files) {
      const bytes = await this.read(path);
      if (!bytes) continue;
      found.set(path, sha256(bytes));
      const isOurs = ledger.get(path) === found.get(path);
      if (!isOurs && (content === undefined || !bytes.equals(await bytesIn(content)))) foreign.push(path);
    }
    if (foreign.length > 0) await this.rescue(foreign);

    for (const [path, content] of files) {
      if (content === undefined) {
        await rm(join(this.path, path), { force: true });
        ledger.delete(path);
        continue;
      }
      const bytes = await bytesIn(content);
      ledger.set(path, sha256(bytes));
      if (ledger.get(path) !== found.get(path)) await writeWhole(join(this.path, path), bytes);
    }
    // Last, since a file that a crash leaves out of the ledger costs only a needless copy.
    await this.writeLedger(ledger);
  }

  /** The files that are as `update` left them, among those whose paths match. */
  async written(pattern: RegExp): Promise<string[]> {
    const paths: string[] = [];
    for (const [path, digest] of await this.readLedger())
      if (pattern.test(path) && (await this.checksum(path)) === digest) paths.push(path);
    return paths;
  }

  /** Copies files into one folder under `earlier/`, which is returned. `update` then need not copy them again. */
  async archive(paths: readonly string[]): Promise<string> {
    const { folder, digests } = await this.copy(paths);
    await this.writeLedger(new Map([...(await this.readLedger()), ...digests]));
    return folder;
  }

  private async copy(paths: readonly string[]): Promise<{ folder: string; digests: Map<string, string> }> {
    const bytesAt = async (path: string): Promise<Buffer> => (await this.read(path)) ?? Buffer.alloc(0);
    const digests = new Map<string, string>();
    for (const path of paths) digests.set(path, sha256(await bytesAt(path)));
    const folder = `${ARCHIVE_FOLDER}/${sha256(Buffer.from([...digests].join())).slice(0, 12)}`;
    for (const path of paths) await this.put(`${folder}/${path}`, await bytesAt(path));
    return { folder: join(this.path, folder), digests };
  }

  private async rescue(paths: readonly string[]): Promise<void> {
    const { folder } = await this.copy(paths);
    const named = paths.length > 3 ? `${paths.slice(0, 3).join(', ')} and ${paths.length - 3} more` : paths.join(', ');
    this.onNote?.(`Kept a copy of ${named} in ${folder}, since locos did not write it or it has been changed.`);
  }

  private async readLedger(): Promise<Map<string, string>> {
    const lines = String((await this.read(LEDGER_PATH)) ?? '').split('\n');
    const entries = lines.slice(0, -1).map((line) => LEDGER_LINE.exec(line));
    if (lines.at(-1) === '' && entries.every((entry) => entry !== null))
      return new Map(entries.map(([, digest, path]) => [path, digest]));
    await this.withdraw(LEDGER_PATH, '');
    return new Map();
  }

  private writeLedger(ledger: Map<string, string>): Promise<void> {
    const lines = [...ledger.keys()].sort().map((path) => `${ledger.get(path)}  ${path}\n`);
    return writeWhole(join(this.path, LEDGER_PATH), lines.join(''));
  }
}
