import { createHash } from 'node:crypto';
import { mkdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { hashOf, type RunRecord, userError } from '@locos/core';
import { bytesOf, chunks, errorCode, OutputFolder, RESULT_FORMAT } from '@locos/core/internal';

export interface StoredUnit<Facts> {
  facts: Facts;
  values: Float32Array;
}

/** What a result depends on besides the model: its stage's scope, its unit's digest, and its scorer or condition. */
export type UnitKey = [scope: string, digest: string, variant: string];

const READS_AT_ONCE = 32;

function unlessMissing(error: unknown): undefined {
  if (errorCode(error) !== 'ENOENT') throw error;
}

function firstLine(body: Uint8Array): string {
  return `locos unit ${RESULT_FORMAT} ${createHash('sha256').update(body).digest('hex')}\n`;
}

/** One file for each unit: a line with a checksum of the rest, a line of JSON, then little-endian fp32 values. */
export class UnitStore {
  /** Files whose checksum held. A study reads each several times, and hashing is most of a read. */
  private readonly sound = new Set<string>();

  private constructor(
    private readonly folder: OutputFolder,
    private readonly model: string,
  ) {}

  static async open(out: string, run: Pick<RunRecord, 'fingerprints' | 'device' | 'precision'>): Promise<UnitStore> {
    const folder = join(out, 'units');
    await mkdir(folder, { recursive: true });
    return new UnitStore(new OutputFolder(folder), hashOf(RESULT_FORMAT, run.fingerprints, run.device, run.precision));
  }

  private nameOf(key: UnitKey): string {
    return `${hashOf(this.model, key)}.unit`;
  }

  private pathOf(key: UnitKey): string {
    return join(this.folder.path, this.nameOf(key));
  }

  /** A damaged file counts as missing, and is computed again. */
  async read<Facts>(key: UnitKey): Promise<StoredUnit<Facts> | undefined> {
    const path = this.pathOf(key);
    const bytes = await readFile(path).catch(unlessMissing);
    if (!bytes) return undefined;
    const body = bytes.subarray(bytes.indexOf('\n') + 1);
    const line = bytes.toString('latin1', 0, bytes.length - body.length);
    const identity = `${path} ${bytes.length} ${line}`;
    if (!this.sound.has(identity) && line !== firstLine(body)) return undefined;
    this.sound.add(identity);
    const end = body.indexOf('\n');
    const values = new Float32Array(new Uint8Array(body.subarray(end + 1)).buffer);
    return { facts: JSON.parse(body.toString('utf8', 0, end)), values };
  }

  /** Whether all the units are there and sound. Only those that have been touched since `soundAt` are read. */
  async holds(keys: UnitKey[], soundAt: number): Promise<boolean> {
    const isSound = async (key: UnitKey): Promise<boolean> => {
      const status = await stat(this.pathOf(key)).catch(unlessMissing);
      return !!status && (Math.max(status.mtimeMs, status.ctimeMs) < soundAt || !!(await this.read(key)));
    };
    for (const some of chunks(keys, READS_AT_ONCE))
      if (!(await Promise.all(some.map(isSound))).every(Boolean)) return false;
    return true;
  }

  async require<Facts>(key: UnitKey): Promise<StoredUnit<Facts>> {
    const stored = await this.read<Facts>(key);
    if (stored) return stored;
    throw userError(
      'damaged-results',
      `${this.pathOf(key)} is missing or damaged. Run the study, or its shards, again to compute it.`,
    );
  }

  /** Visits a variant of each unit, several at a time and in no order. */
  async requireEach<Facts, U extends { digest: string }>(
    [scope, units, variant]: [scope: string, units: U[], variant: string],
    visit: (stored: StoredUnit<Facts>, unit: U) => void,
  ): Promise<void> {
    for (const some of chunks(units, READS_AT_ONCE))
      await Promise.all(some.map(async (unit) => visit(await this.require([scope, unit.digest, variant]), unit)));
  }

  write(key: UnitKey, facts: unknown, values: Float32Array = new Float32Array()): Promise<void> {
    const body = Buffer.concat([Buffer.from(`${JSON.stringify(facts)}\n`), bytesOf(values)]);
    return this.folder.put(this.nameOf(key), Buffer.concat([Buffer.from(firstLine(body)), body]));
  }
}
