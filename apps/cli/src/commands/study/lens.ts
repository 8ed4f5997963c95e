import { existsSync } from 'node:fs';
import { readTextFile, UserError } from '@locos/core';
import { type ModelChoice, openModel } from '@locos/runner';
import { fitLens, type LensFit } from '@locos/scorer-locos';
import type { ModelOptions } from '../../command-line/common-options';
import { loadPlugins } from '../../plugins/load-plugins';
import type { Task } from '../../protocol';
import type { Output } from '../command';
import { modelSettings } from './model-settings';

export async function fitWithProgress(settings: ModelChoice, fit: Omit<LensFit, 'model'>): Promise<number> {
  const started = performance.now();
  const onProgress: LensFit['onProgress'] = (done, total) => {
    const tokensPerSecond = (1000 * done) / (performance.now() - started);
    settings.onEvent?.({
      type: 'progress',
      stage: 'fit lens',
      done,
      total,
      tokensPerSecond,
      secondsLeft: (total - done) / tokensPerSecond,
    });
  };
  return fitLens({ ...fit, model: await openModel(settings), onProgress });
}

export async function perform({ options }: Task<ModelOptions & Omit<LensFit, 'model'>>, output: Output): Promise<void> {
  const { text, out, tokens: most, ridge } = options;
  if (existsSync(out)) throw new UserError(`${out} exists already. Delete it, or give --out another name.`);
  const settings = { ...modelSettings(options, await loadPlugins(options)), onEvent: output.onEvent };
  const tokens = await fitWithProgress(settings, { text: await readTextFile(text), out, tokens: most, ridge });
  await output.result(
    { out, tokens },
    () =>
      `Fitted a lens on ${tokens} tokens: ${out}\n\nNext: locos detect --scorer locos-lens --set locos-lens.file=FILE, with the same --model.`,
  );
}
