import type { FileSource } from '@locos/hub';
import { fetchWeightFiles } from './locate';

/** Disposing of it stops what is still being hashed. */
export interface WeightHashes extends Disposable {
  of(files: string[]): Promise<string[]>;
}

/** A folder's weights take seconds to hash, so that begins before the device starts. Errors wait until hashes are asked for. */
export async function startHashing(source: FileSource): Promise<WeightHashes> {
  const stop = new AbortController();
  const present = source.isFolder ? await fetchWeightFiles(source).catch(() => []) : [];
  // A signal each, since Node warns of many listeners on one.
  const begun = new Map(present.map((file) => [file, source.sha256(file, AbortSignal.any([stop.signal]))]));
  void Promise.allSettled(begun.values());
  return {
    of: (files) => Promise.all(files.map((file) => begun.get(file) ?? source.sha256(file))),
    [Symbol.dispose]: () => stop.abort(),
  };
}
