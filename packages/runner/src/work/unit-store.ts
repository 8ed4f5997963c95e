import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode, hashOf, RESULT_FORMAT } from '@locos/core';
import writeFileAtomic from 'write-file-atomic';

export interface StoredUnit<Facts> {
  facts: Facts;
  values: Float32Array;
}

/** One file for each unit: a line with a checksum of the rest, a line of JSON, then little-endian fp32 values. */
export class UnitStore {
  private constructor(
    private readonly folder: string,
    private readonly scope: unknown,
  ) {}

  /** `scope` is what every key of this study shares. */
  static async open(out: string, scope: unknown): Promise<UnitStore> {
    const folder = join(out, 'units');
    await mkdir(folder, { recursive: true });
    return new UnitStore(folder, scope);
  }

  private pathOf(key: unknown): string {
    return join(this.folder, `${hashOf(RESULT_FORMAT, this.scope, key)}.unit`);
  }

  /** A damaged file counts as missing, and is computed again. */
  async read<Facts>(key: unknown): Promise<StoredUnit<Facts> | undefined> {
    const bytes = await readFile(this.pathOf(key)).catch((error) => {
      if (errorCode(error) !== 'ENOENT') throw error;
    });
    if (!bytes) return undefined;
    const body = bytes.subarray(bytes.indexOf('\n') + 1);
    if (bytes.toString('latin1', 0, bytes.length - body.length) !== firstLine(body)) return undefined;
    const end = body.indexOf('\n');
    const values = new Float32Array(new Uint8Array(body.subarray(end + 1)).buffer);
    return { facts: JSON.parse(body.toString('utf8', 0, end)), values };
  }

  async write<Facts>(
    key: unknown,
    facts: Facts,
    values: Float32Array = new Float32Array(),
  ): Promise<StoredUnit<Facts>> {
    const numbers = Buffer.from(values.buffer, values.byteOffset, values.byteLength);
    const body = Buffer.concat([Buffer.from(`${JSON.stringify(facts)}\n`), numbers]);
    await writeFileAtomic(this.pathOf(key), Buffer.concat([Buffer.from(firstLine(body)), body]));
    return { facts, values };
  }
}

function firstLine(body: Uint8Array): string {
  return `locos unit ${RESULT_FORMAT} ${hashOf(new Uint8Array(body))}\n`;
}
