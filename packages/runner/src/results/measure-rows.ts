import { type AblationRow, type Estimate, groupBy, mean } from '@locos/core';
import { metricOf, unique, VERDICTS } from '@locos/core/internal';
import { clusteredMean, clusteredShare } from '@locos/metrics';
import { clampChange, clampEstimate } from '@locos/metrics/internal';
import type { TrialFacts } from '../manifest/manifest';
import type { Answer } from '../store/answers';

interface Measured {
  cluster: string;
  metrics: Record<string, number>;
}

/** A `change` is a difference of two levels. */
function estimateOf(name: string, trials: Measured[], kind: 'level' | 'change'): Estimate {
  const clusters = trials.map(({ cluster }) => cluster);
  const values = trials.map(({ metrics }) => metrics[name]);
  const { isShare, range } = metricOf(name);
  if (kind === 'change') return clampChange(clusteredMean(values, clusters), name);
  return isShare ? clusteredShare(values, clusters) : clampEstimate(clusteredMean(values, clusters), ...range);
}

/** Each metric over the trials that have it, since only those with rivals have `choice`. */
function estimate(names: string[], trials: Measured[], kind: 'level' | 'change'): Record<string, Estimate> {
  const entries = names.flatMap((name) => {
    const having = trials.filter(({ metrics }) => name in metrics);
    return having.length > 0 ? [[name, estimateOf(name, having, kind)]] : [];
  });
  return Object.fromEntries(entries);
}

/** One condition's answers in numbers, beside the unablated ones. */
export function measureRow(
  facts: TrialFacts[],
  answers: Answer[],
  unablated: Answer[],
): Pick<AblationRow, 'metrics' | 'change' | 'verdicts' | 'broken' | 'groups' | 'macro'> {
  const names = unique(unablated.flatMap(({ metrics }) => Object.keys(metrics)));
  const trials = facts.map((trial, index) => ({ ...trial, ...answers[index], before: unablated[index] }));
  const changes = trials.map(({ cluster, metrics, before }) => ({
    cluster,
    metrics: Object.fromEntries(Object.keys(metrics).map((name) => [name, metrics[name] - before.metrics[name]])),
  }));
  const broken = trials.filter(
    ({ verdict, before, metrics }) => before.verdict === 'right' && verdict !== 'right' && 'choice' in metrics,
  );
  const counts = VERDICTS.map((wanted) => [wanted, answers.filter(({ verdict }) => verdict === wanted).length]);
  const groups = groupBy(
    trials.filter(({ group }) => group),
    ({ group }) => group,
  ).map((members) => [String(members[0].group), estimate(names, members, 'level')] as const);
  const macro = names.flatMap((name) => {
    const means = groups.flatMap(([, metrics]) => metrics[name]?.mean ?? []);
    return means.length > 0 ? [[name, mean(means)]] : [];
  });
  return {
    metrics: estimate(names, trials, 'level'),
    change: estimate(names, changes, 'change'),
    verdicts: Object.fromEntries(counts),
    ...(broken.length > 0 && { broken: { n: broken.length, choice: estimateOf('choice', broken, 'level') } }),
    ...(groups.length > 0 && { groups: Object.fromEntries(groups), macro: Object.fromEntries(macro) }),
  };
}
