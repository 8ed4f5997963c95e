import { createHash } from 'node:crypto';
import { accessSync, constants, createReadStream, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { hashOf } from '@locos/core';
import { encodingOf, unique } from '@locos/core/internal';
import { isInstalled, OWN_PACKAGES, packageOf, resolveImport } from './import-module';
import { type Named, namedInSource } from './named-in-source';

const SCRIPT = /\.[cm]?[jt]sx?$/;
/** The kernel's files change by themselves. */
const KERNEL_FILE = /^\/(proc|sys)\//;

function statIfReadable(path: string): Stats | undefined {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path);
  } catch {
    // Any text in a script is tried as a path, and most fail in one way or another.
    return undefined;
  }
}

function realFiles(paths: string[]): string[] {
  return paths
    .filter((path) => !KERNEL_FILE.test(path) && statIfReadable(path)?.isFile())
    .map((path) => realpathSync(path));
}

function placesOf(texts: Set<string>, script: string): string[] {
  return [...texts].flatMap((text) => unique([resolve(dirname(script), text), resolve(text)]));
}

function filesNamed({ paths, listedFolders }: Named, script: string): string[] {
  const listed = placesOf(listedFolders, script)
    .filter((folder) => statIfReadable(folder)?.isDirectory())
    .flatMap((folder) =>
      readdirSync(folder)
        .sort()
        .map((name) => join(folder, name)),
    );
  return realFiles([...placesOf(paths, script), ...listed]);
}

/** As a stream, since a plugin's data may be larger than the memory. */
async function digestOf(file: string): Promise<string> {
  const digest = createHash('sha256');
  for await (const chunk of createReadStream(file)) digest.update(chunk);
  return digest.digest('hex');
}

/** Names a module's code: its text, the local files that it imports or names, and the versions of the packages. */
export async function fingerprintOf(entry: string): Promise<string> {
  const parts: unknown[] = isInstalled(entry) ? [(await packageOf(entry)).version] : [];
  // A set's loop also visits what is added during it.
  const files = new Set([entry]);
  const data = new Set<string>();
  const written = new Set<string>();
  for (const file of files) {
    if (!SCRIPT.test(file)) {
      data.add(file);
      continue;
    }
    const bytes = await readFile(file);
    const source = new TextDecoder(encodingOf(bytes)).decode(bytes).replaceAll('\r\n', '\n');
    parts.push(source);
    const named = namedInSource(source, file);
    for (const specifier of named.modules) {
      const imported = OWN_PACKAGES.includes(specifier) ? undefined : resolveImport(specifier, file);
      if (!imported) continue;
      if (isInstalled(imported) && !/^[.#]/.test(specifier)) parts.push((await packageOf(imported)).version);
      else for (const found of realFiles([imported])) files.add(found);
    }
    for (const found of filesNamed(named, file)) files.add(found);
    for (const found of realFiles(placesOf(named.writtenFiles, file))) written.add(found);
  }
  // A plugin's own log changes with every run, which could then never be resumed.
  for (const file of data) if (!written.has(file)) parts.push(await digestOf(file));
  return hashOf(parts);
}
