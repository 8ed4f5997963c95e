import type { Model, ModelShape, Outcome, Scorer, Trial } from '@locos/core';
import type { Configured } from '../plugins/configure';
import { withMembers } from '../plugins/with-members';
import type { CountCall } from '../progress/probes';
import { requestTokens } from '../progress/request-tokens';
import type { RunContext } from '../work/stage';

/** The tokens that a scorer says its probe of a trial takes. */
export function declaredTokens({ plugin, options }: Configured<Scorer>, trial: Trial, shape: ModelShape): number {
  return 'probe' in plugin ? (plugin.passes?.(shape, { trial, options }) ?? 1) * trial.tokens.length : 0;
}

/** The model that scorers get. Its requests start from the cache of a trial's outcome, and are counted. */
export function modelAfter(
  { model, signal }: RunContext,
  outcome: Outcome,
  { tokens }: Trial,
  count?: CountCall,
): Model {
  const start = outcome.run ?? model.run.bind(model);
  const run: Model['run'] = async function* (requests, own) {
    const advance = count?.(requestTokens(requests, outcome.run ? tokens : [], model.shape));
    let [ended, reports] = [0, false];
    const onProgress = (share: number): void => {
      reports = true;
      advance?.(share);
      own?.onProgress?.(share);
    };
    for await (const result of start(requests, { signal, ...own, onProgress })) {
      if (!reports) advance?.(++ended / requests.length);
      yield result;
    }
  };
  return withMembers(model, { run });
}
