import { checkStudyFolder } from './output/folder';
import type { Manifest } from './plan/manifest';
import { outlineStudy } from './plan/outline';
import { planStudy } from './plan/study-plan';
import { openModel } from './plugins/open-model';
import type { StudyEvent, StudySettings } from './settings';
import { type Schedule, scheduleStudy } from './stages/schedule';
import { Progress } from './work/progress';
import { doPieces, type Piece, tokensOf } from './work/stage';
import { UnitStore } from './work/unit-store';

export interface LoadedStudy {
  manifest: Manifest;
  schedule: Schedule;
  store: UnitStore;
  /** Computes what the store lacks of `pieces`. `later` is the work that follows, for the estimate of time. */
  perform(pieces: Piece[], later?: Piece[]): Promise<void>;
}

/** Plans a study, and holds its model open for as long as `task` takes. */
export async function withStudy<T>(settings: StudySettings, task: (study: LoadedStudy) => Promise<T>): Promise<T> {
  const { out, signal } = settings;
  await checkStudyFolder(settings);
  const handle = await openModel(settings);
  const plan = await planStudy(settings, handle);
  const model = await handle.load(plan.workload);
  try {
    const manifest = await outlineStudy(plan, model, settings);
    const bench = { model, store: await UnitStore.open(out, manifest.run), signal };
    const { bytes, secondsPerToken } = model.estimate;
    const emit = (event: StudyEvent): void => settings.onEvent?.(event);
    let progress: Progress | undefined;
    const perform: LoadedStudy['perform'] = (pieces, later = []) => {
      const tokens = tokensOf([...pieces, ...later]);
      if (!progress) emit({ type: 'estimate', bytes, seconds: tokens * secondsPerToken });
      progress ??= new Progress(secondsPerToken, emit);
      progress.expect(tokens);
      return doPieces(bench, pieces, progress);
    };
    return await task({ manifest, schedule: scheduleStudy(bench, plan, manifest), store: bench.store, perform });
  } finally {
    await model.close();
  }
}
