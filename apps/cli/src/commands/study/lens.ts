import { existsSync } from 'node:fs';
import { badSetting } from '@locos/core';
import { readTextFile } from '@locos/core/internal';
import { openModel } from '@locos/runner';
import { timeProgress } from '@locos/runner/internal';
import { fitLens, type LensFit } from '@locos/scorer-locos';
import type { StudyOptions } from '../../command-line/study-options';
import { loadPlugins } from '../../plugins/load-plugins';
import type { Task } from '../../protocol';
import type { Output } from '../output';
import { modelSettings } from './settings';

export async function perform({ options }: Task<StudyOptions & Omit<LensFit, 'model'>>, output: Output): Promise<void> {
  const { text, out, tokens: most, ridge } = options;
  if (existsSync(out)) throw badSetting('out', `${out} exists already. Delete it, or give --out another name.`);
  const settings = { ...modelSettings(options, await loadPlugins(options)), onEvent: output.onEvent };
  const progress = timeProgress(output.onEvent);
  const tokens = await fitLens({
    ...{ text: await readTextFile(text), out, tokens: most, ridge },
    model: await openModel(settings),
    onProgress: (done, total) => progress('fit lens', done, total),
  });
  await output.result(
    { out, tokens },
    () =>
      `Fitted a lens on ${tokens} tokens: ${out}\n\nNext: locos detect --scorer locos-lens --set locos-lens.file=FILE, with the same --model.`,
  );
}
