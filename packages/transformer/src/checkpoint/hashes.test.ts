import { expect, test, vi } from 'vitest';
import { startHashing } from './hashes';

const sourceWith = (isFolder: boolean, sha256) => ({
  name: 'model',
  isFolder,
  find: vi.fn(async (file: string) => `/model/${file}`),
  sha256: vi.fn(sha256),
});

test("a folder's weights are hashed at once, and once, until that is disposed of", async () => {
  const source = sourceWith(true, async (path) => `hash of ${path}`);
  const hashes = await startHashing(source);
  const [[path, signal]] = source.sha256.mock.calls;
  expect(await hashes.of([path])).toEqual(['hash of /model/model.safetensors']);
  expect([source.sha256.mock.calls.length, signal.aborted]).toEqual([1, false]);
  hashes[Symbol.dispose]();
  expect(signal.aborted).toBe(true);
});

test("a repository's weights are not fetched for it", async () => {
  const source = sourceWith(false, async () => '');
  await startHashing(source);
  expect(source.find).not.toHaveBeenCalled();
});
