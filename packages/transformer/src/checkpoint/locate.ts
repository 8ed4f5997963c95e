import { existsSync, statSync } from 'node:fs';
import { type ModelSettings, readJsonFile, UserError, unique, z } from '@locos/core';
import { type FileSource, openFolder, openRepository, REPOSITORY_ID, requireFile } from '@locos/hub';

/** A folder that exists wins over a hub id of the same spelling. */
export async function openCheckpoint({ model, onDownload }: ModelSettings): Promise<FileSource> {
  if (existsSync(model)) {
    if (statSync(model).isDirectory()) return openFolder(model);
    throw new UserError(
      `${model} is a file. Give --model the folder that holds config.json and the safetensors files.`,
    );
  }
  if (!REPOSITORY_ID.test(model)) {
    throw new UserError(`"${model}" is neither a folder nor a hub id. Check the path, or write the id as owner/name.`);
  }
  return openRepository({ id: model, type: 'model', anchor: 'config.json', onDownload });
}

export async function readOptionalJson<T>(source: FileSource, file: string, schema: z.ZodType<T>): Promise<T> {
  const path = await source.find(file);
  return path ? readJsonFile(path, schema) : schema.parse({});
}

export async function fetchWeightFiles(source: FileSource): Promise<string[]> {
  const single = await source.find('model.safetensors');
  const index = single ? undefined : await source.find('model.safetensors.index.json');
  if (!index) {
    const advice = 'locos reads safetensors only: load the model in transformers and call save_pretrained.';
    return [await requireFile(source, 'model.safetensors', advice)];
  }
  const { weight_map } = await readJsonFile(index, z.object({ weight_map: z.record(z.string(), z.string()) }));
  const paths: string[] = [];
  for (const shard of unique(Object.values(weight_map)).sort()) {
    paths.push(await requireFile(source, shard, 'Its index names that file, so fetch the checkpoint again.'));
  }
  return paths;
}
