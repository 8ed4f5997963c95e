import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { readInParallel } from './parallel-read';

describe.runIf(process.platform === 'linux')('a parallel read', () => {
  const folder = mkdtempSync(join(tmpdir(), 'locos-'));
  const [path, content] = [join(folder, 'weights'), randomBytes(9_000_011)];
  writeFileSync(path, content);
  afterAll(() => rmSync(folder, { recursive: true }));

  test.each([1, 100, 2 ** 20 + 1, 9_000_000])('of %i bytes fills its part of a buffer and no more', (length) => {
    const buffer = Buffer.alloc(length + 6);
    readInParallel(path, 11, buffer.subarray(3, -3));
    expect(buffer.equals(Buffer.concat([Buffer.alloc(3), content.subarray(11, 11 + length), Buffer.alloc(3)]))).toBe(
      true,
    );
  });

  test('names a file that is too short, or gone', () => {
    expect(() => readInParallel(path, 12, Buffer.alloc(9_000_000))).toThrow(`${path} has been cut short`);
    expect(() => readInParallel(`${path}.gone`, 0, Buffer.alloc(8))).toThrow(`${path}.gone does not exist`);
  });
});
