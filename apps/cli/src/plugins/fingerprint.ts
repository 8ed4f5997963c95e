import { readFile } from 'node:fs/promises';
import { hashOf } from '@locos/core';
import { isInstalled, isOwnPackage, packageOf, resolveImport } from './import-module';

/** Read from the text, so that imports which run later count too. A match in a comment only adds a file. */
const IMPORT = /\b(?:from|import|require|new URL)[\s(]*(?:\/\*.*?\*\/\s*)?(['"`])([^'"`\n]+)\1/g;
const SCRIPT = /\.[cm]?[jt]sx?$/;

/** Names a module's code: its text, that of the local files that it imports, and the versions of the packages. */
export async function fingerprintOf(entry: string): Promise<string> {
  const parts: unknown[] = isInstalled(entry) ? [(await packageOf(entry)).version] : [];
  // A set's loop also visits what is added during it.
  const files = new Set([entry]);
  for (const file of files) {
    const bytes = await readFile(file);
    if (!SCRIPT.test(file)) {
      parts.push(hashOf(new Uint8Array(bytes)));
      continue;
    }
    const source = bytes.toString().replaceAll('\r\n', '\n');
    parts.push(source);
    for (const [, , specifier] of source.matchAll(IMPORT)) {
      const imported = isOwnPackage(specifier) ? undefined : resolveImport(specifier, file);
      if (!imported) continue;
      if (isInstalled(imported) && !/^[.#]/.test(specifier)) parts.push((await packageOf(imported)).version);
      else files.add(imported);
    }
  }
  return hashOf(parts);
}
