import { statSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { badSetting, userError, z } from '@locos/core';
import { readJsonFile, readTextFile } from '@locos/core/internal';
import { createJiti } from 'jiti';
import { dependencies } from '../../package.json';

const OWN_FILE = fileURLToPath(import.meta.url);
export const OWN_PACKAGES = ['locos', ...Object.keys(dependencies).filter((name) => name.startsWith('@locos/'))];
// The cache of compiled files would lie in a temporary folder that other users can write to.
const LOADER_OPTIONS = { fsCache: false, interopDefault: false };

/** The file that `specifier` names when the file `from` imports it. Node's own modules have none. */
export function resolveImport(specifier: string, from: string): string | undefined {
  if (isBuiltin(specifier)) return undefined;
  const url = createJiti(from, LOADER_OPTIONS).esmResolve(specifier, { try: true });
  return url?.startsWith('file:') ? fileURLToPath(url) : undefined;
}

/** Walks a script with a Babel visitor, in the parser that loads it. One that cannot be parsed is not walked. */
export function visitSource<Syntax>(
  source: string,
  filename: string,
  visitor: Record<string, (syntax: Syntax) => void>,
): void {
  const plugin = {
    // Before jiti's own plugins rewrite the script. They are left nothing to do.
    pre({ path }: { path: { traverse(visitor: object): void; node: { body: unknown[] } } }): void {
      path.traverse(visitor);
      path.node.body = [];
    },
  };
  const babel = { plugins: [plugin], sourceType: 'unambiguous', parserOpts: { allowReturnOutsideFunction: true } };
  createJiti(filename, LOADER_OPTIONS).transform({ source, filename, ts: /\.[cm]?tsx?$/.test(filename), babel });
}

export function isInstalled(file: string): boolean {
  return /[\\/]node_modules[\\/]/.test(file);
}

/** The nearest package.json above a file that names a package. */
export async function packageOf(file: string): Promise<{ name?: string; version?: string }> {
  const folder = dirname(file);
  if (folder === file) return {};
  const path = join(folder, 'package.json');
  const schema = z.object({ name: z.string().optional(), version: z.string().optional() });
  const manifest = statSync(path, { throwIfNoEntry: false }) && (await readJsonFile(path, schema));
  return manifest?.name ? manifest : packageOf(folder);
}

/** Finds a file, a package's folder or a package, as seen from `folder`, and then beside `locos` itself. */
export async function locateModule(specifier: string, folder: string): Promise<string> {
  const path = resolve(folder, specifier);
  const inside = join(path, 'package.json');
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  // A package's `exports` apply to its name alone.
  const ownName = isFolder && statSync(inside, { throwIfNoEntry: false }) && (await packageOf(inside)).name;
  const file =
    resolveImport(specifier, join(folder, 'package.json')) ??
    (ownName ? resolveImport(ownName, inside) : undefined) ??
    resolveImport(path, inside) ??
    (specifier.startsWith('.') ? undefined : resolveImport(specifier, OWN_FILE));
  if (file) return file;
  throw badSetting(
    'plugin',
    isFolder
      ? `The plugin ${specifier} is a folder with nothing to load. Build its package, or name a file in it.`
      : `The plugin ${specifier} is neither a file nor an installed package, as seen from ${folder}. Check the path, or install it.`,
  );
}

/** Runs a TypeScript or JavaScript file. Our packages that are not installed for it are lent from this command's own. */
export async function importModule(file: string): Promise<Record<string, unknown>> {
  // As modules that load at first use. An alias would also rewrite the imports of `NAME/internal` in them.
  const virtualModules = {};
  for (const name of OWN_PACKAGES.filter((name) => !resolveImport(name, file)))
    Object.defineProperty(virtualModules, name, { get: () => createRequire(OWN_FILE)(name) });
  const jiti = createJiti(file, { ...LOADER_OPTIONS, virtualModules });
  // Node would run an .mjs or .cjs file itself, with nothing lent.
  const exported = await (isInstalled(file)
    ? jiti.import(file)
    : jiti.evalModule(await readTextFile(file), { filename: file, async: true, forceTranspile: true }));
  const { __esModule, [Symbol.toStringTag]: tag } = Object(exported);
  return __esModule || tag === 'Module' ? (exported as Record<string, unknown>) : { default: exported };
}

/** Runs a user's code, whose failure is theirs to fix. */
export async function loading<T>(source: string, load: () => Promise<T>): Promise<T> {
  try {
    return await load();
  } catch (error) {
    const { message = String(error), stack = '' } = Object(error) as Partial<Error>;
    const place = /^ +at .*/m.exec(stack)?.[0].trim() ?? 'jiti';
    const reason = message.replace(/\nRequire stack:.*/s, '').trim();
    throw userError(
      'plugin-failed',
      `${source} failed to load: ${reason}${/jiti|node:/.test(place) ? '' : `\n  ${place}`}`,
    );
  }
}
