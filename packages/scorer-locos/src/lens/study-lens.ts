import { join } from 'node:path';
import { badSetting, hashOf, type PreparationContext } from '@locos/core';
import { makeOnce } from '@locos/core/internal';
import { type Fitting, fitOnModel } from './fit-lens';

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
  const fit: Fitting = { text, out, signal, onProgress: (done, total) => onProgress('fit lens', done, total) };
  await makeOnce(out, () => fitOnModel(model, fit));
  return out;
}
