import { existsSync, statSync } from 'node:fs';
import { badSetting, type ModelSettings, z } from '@locos/core';
import { readJsonFile, unique } from '@locos/core/internal';
import { type FileSource, openFolder, openRepository, REPOSITORY_ID, requireFile } from '@locos/hub';
import { ADAPTER_CONFIG } from './peft';
import { unsupportedModel } from './unsupported';

/** A Python program that saves a model, or a revision of one on the hub, as safetensors. */
const CONVERT = [
  'import os, sys, transformers as t',
  'model, out = sys.argv[1:]',
  "name, _, revision = (model, '', '') if os.path.isdir(model) else model.partition('@')",
  "[kind.from_pretrained(name, revision=revision or 'main').save_pretrained(out) for kind in (t.AutoModelForCausalLM, t.AutoTokenizer)]",
].join('; ');

/** The files of the checkpoint that `model` names. A folder that exists wins over a hub id of the same spelling. */
export async function openCheckpoint({ model, onDownload, onNote }: ModelSettings): Promise<FileSource> {
  if (existsSync(model)) {
    if (statSync(model).isDirectory()) return openFolder(model);
    throw badSetting(
      'model',
      `${model} is a file. Give \`model\` the folder that holds config.json and the safetensors files.`,
    );
  }
  if (!REPOSITORY_ID.test(model)) {
    throw badSetting(
      'model',
      `"${model}" is neither a folder nor a hub id. Check the path, or write the id as owner/name.`,
    );
  }
  return openRepository({
    id: model,
    type: 'model',
    anchor: 'config.json',
    otherAnchor: ADAPTER_CONFIG,
    onDownload,
    onNote,
  });
}

export async function readOptionalJson<T>(source: FileSource, file: string, schema: z.ZodType<T>): Promise<T> {
  const path = await source.find(file);
  return path ? readJsonFile(path, schema) : schema.parse({});
}

async function fetchShards(source: FileSource, index: string): Promise<string[]> {
  const { weight_map } = await readJsonFile(index, z.object({ weight_map: z.record(z.string(), z.string()) }));
  return Array.fromAsync(unique(Object.values(weight_map)).sort(), (shard) =>
    requireFile(source, shard, 'Its index names that file, so fetch the checkpoint again.'),
  );
}

export async function fetchWeightFiles(source: FileSource): Promise<string[]> {
  // A checkpoint has one of the two, so whichever is cached does without the hub's word on the other.
  for (const optional of [true, false]) {
    const single = await source.find('model.safetensors', { optional });
    if (single) return [single];
    const index = await source.find('model.safetensors.index.json', { optional });
    if (index) return fetchShards(source, index);
  }
  throw unsupportedModel(
    `${source.name} has no model.safetensors. locos opens no pickle, such as pytorch_model.bin, since one can run code. ` +
      `If you trust it, convert it, then give \`model: converted\`:\n  python -c "${CONVERT}" "${source.name}" converted`,
  );
}
