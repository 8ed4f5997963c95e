import type { LoadSettings } from '@locos/core';
import { requireFile } from './file-source';
import { openRepository } from './open-repository';

/** The local path of one file of a data set on the hub. */
export async function fetchDatasetFile(
  id: string,
  file: string,
  { onDownload }: Pick<LoadSettings, 'onDownload'>,
): Promise<string> {
  const source = await openRepository({ id, type: 'dataset', anchor: file, onDownload });
  return requireFile(source, file, 'Give `data` a local copy.');
}
