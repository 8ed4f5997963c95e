import { createHash, randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { sha256OfFile } from './digest';

const folder = mkdtempSync(join(tmpdir(), 'locos-'));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([0, 2 ** 22, 3 * 2 ** 22 + 5])('a file of %i bytes has the hash of all of them', async (length) => {
  const [path, content] = [join(folder, String(length)), randomBytes(length)];
  writeFileSync(path, content);
  expect(await sha256OfFile(path)).toBe(createHash('sha256').update(content).digest('hex'));
});

test('a missing file is an error', async () => {
  await expect(sha256OfFile(join(folder, 'missing'))).rejects.toMatchObject({ code: 'ENOENT' });
});

test.runIf(process.platform === 'linux')('a hash that would never end can be stopped', async () => {
  await expect(sha256OfFile('/dev/zero', AbortSignal.timeout(200))).rejects.toMatchObject({ name: 'AbortError' });
});
