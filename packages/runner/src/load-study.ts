import { describeStudy } from './plan/describe-study';
import type { Study } from './plan/plan';
import { planStudy } from './plan/plan-study';
import { workloadOf } from './plan/workload';
import { openModel } from './plugins/open-model';
import { Progress } from './progress/progress';
import { checkStudyFolder } from './results/folder';
import type { StudySettings } from './settings';
import { UnitStore } from './store/unit-store';
import type { RunContext } from './work/stage';

/** Plans a study, and holds its model open for as long as `task` takes. */
export async function withStudy<T>(
  settings: StudySettings,
  task: (study: Study, context: RunContext) => Promise<T>,
): Promise<T> {
  const { out, signal, onEvent } = settings;
  await checkStudyFolder(settings);
  const handle = await openModel(settings);
  const plan = await planStudy(settings, handle);
  await using held = new AsyncDisposableStack();
  const model = held.adopt(await handle.load(workloadOf(plan)), (loaded) => loaded.close());
  const study = await describeStudy(plan, model, settings);
  const store = await UnitStore.open(out, study.run);
  return await task(study, { model, store, signal, progress: new Progress(model.estimate, onEvent) });
}
