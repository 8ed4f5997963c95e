import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const FIXTURES = fileURLToPath(new URL('../fixtures', import.meta.url));

/** Published data sets, which cannot be committed. Tests that need them are skipped without this folder. */
export const DATA = process.env.LOCOS_TEST_DATA ?? '';

const root = mkdtempSync(join(tmpdir(), 'locos test '));
afterAll(() => rmSync(root, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(root, 'case-'));

export function scratchFile(name: string, content: string | Uint8Array) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** A tiny checkpoint as a folder of links, like a hub snapshot. `files` replaces some, or removes them with null. */
export function tinyCheckpoint(
  family: string,
  files: Record<string, string | Uint8Array | null> = {},
  tokenizer = 'bytes',
) {
  const folder = scratchFolder();
  for (const source of [join(FIXTURES, 'models', family), join(FIXTURES, 'tokenizers', tokenizer)]) {
    for (const name of readdirSync(source).filter((file) => file !== 'expected.json' && !(file in files))) {
      symlinkSync(join(source, name), join(folder, name));
    }
  }
  for (const [name, content] of Object.entries(files)) if (content !== null) writeFileSync(join(folder, name), content);
  return folder;
}

export const withConfig = (family: string, changes: object) =>
  tinyCheckpoint(family, {
    'config.json': JSON.stringify({ ...readJson(FIXTURES, 'models', family, 'config.json'), ...changes }),
  });

export const floats = (base64: string) => new Float32Array(new Uint8Array(Buffer.from(base64, 'base64')).buffer);

/** max|a - b| / max|b|. A NaN, or a difference in length, fails any bound. */
export function relativeError(actual: ArrayLike<number>, expected: ArrayLike<number>) {
  if (actual.length !== expected.length) return Infinity;
  let [error, scale] = [0, 0];
  for (let index = 0; index < expected.length; index++) {
    error = Math.max(error, Math.abs(actual[index] - expected[index]));
    scale = Math.max(scale, Math.abs(expected[index]));
  }
  return error === 0 ? 0 : error / scale;
}
