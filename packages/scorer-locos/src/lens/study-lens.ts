import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { badSetting, hashOf, type PreparationContext } from '@locos/core';
import { withLock } from '@locos/core/internal';
import { fitOnModel } from './fit-lens';

/** A lens fitted on the study's filler and kept in its folder. Of several shards, one fits it and the others wait. */
export async function lensOfStudy({ model, study }: PreparationContext): Promise<string> {
  if (!study?.filler) {
    throw badSetting(
      'set',
      'The benchmark has no filler to fit a lens on. Fit one with "locos lens fit", and give it with `set: locos-lens.file=FILE`.',
    );
  }
  const { filler: text, signal, onProgress } = study;
  const { weights, config } = model.fingerprints;
  const out = join(study.out, 'lenses', `${hashOf(weights, config, text).slice(0, 12)}.safetensors`);
  if (existsSync(out)) return out;
  await mkdir(dirname(out), { recursive: true });
  await withLock(out, async () => {
    if (existsSync(out)) return;
    await fitOnModel(model, { text, out, signal, onProgress: (done, total) => onProgress('fit lens', done, total) });
  });
  return out;
}
