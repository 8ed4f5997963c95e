import { realpathSync } from 'node:fs';
import { extname } from 'node:path';
import { badSetting, UserError, z } from '@locos/core';
import { checkNesting, parseJson, readTextFile, validate } from '@locos/core/internal';
import { parseDocument } from 'yaml';
import { configPathOf } from './config-path';
import { importModule, loading } from './import-module';

export interface Config {
  path: string;
  /** Paths, package names, plugins, factories, or lists of plugins. */
  plugins: unknown[];
  settings: Record<string, unknown>;
}

const schema = z.looseObject(
  { plugins: z.array(z.unknown(), 'expected a list of paths, package names or plugins').nullish() },
  'expected an object of settings, which in a script is the default export',
);

function parseYaml(text: string, path: string): unknown {
  try {
    const document = parseDocument(text, { merge: true });
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) throw problem;
    return document.toJS() ?? {};
  } catch (error) {
    const [reason] = (error as Error).message.split(/:?\n/);
    throw new UserError(`${path} is not valid YAML (${reason}). Repair or replace it.`);
  }
}

async function contentOf(path: string): Promise<unknown> {
  const text = await readTextFile(path);
  const extension = extname(path).toLowerCase();
  if (extension === '.json') return parseJson(text, path);
  if (/^\.ya?ml$/.test(extension)) return checkNesting(parseYaml(text, path), path);
  if (/^\.[cm]?[jt]s$/.test(extension))
    return loading(path, async () => (await importModule(realpathSync(path))).default);
  throw badSetting('config', `${path} is not a config file. Name one that ends in .ts, .js, .json or .yaml.`);
}

export async function readConfig(given?: string | false): Promise<Config | undefined> {
  const path = configPathOf(given);
  if (path === undefined) return undefined;
  const { plugins, ...settings } = validate(schema, await contentOf(path), path);
  return { path, plugins: plugins ?? [], settings };
}
