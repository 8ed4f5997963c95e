// The answer in plain words. Each sentence is said only where the tests and intervals bear it out.
import { type BenchmarkRole, formatHead, groupBy, type StudyResults } from '@locos/core';
import { CONTROLS, decimal, experimentsOf, largest, metricOf, percent, unique } from '@locos/core/internal';
import { type Finding, findingOf, showsGain, showsLoss } from '../study/finding';
import { bestHeads, ranked, rankingsOf, TOP } from '../study/rankings';
import { mainSweep, measure, type Sweep, shownMetrics, sweepsOf } from '../study/sweeps';
import { caveatsOf, needleCaveat, uncontrolledK } from './caveats';
import { counted, formatEstimate, formatP, listed, longestPrompt } from './format';
import { meaningOf } from './meaning';
import { comparisonOf, describeSources } from './rankings';

export interface Answer {
  /** The finding, with whatever limits it. */
  verdict: string;
  /** Whether the ablated model has lost the answer or only garbles it. */
  meaning?: string;
  /** The paired tests of the first ranking against the others. */
  comparison?: string;
  /** A k at which the heads do clear harm and no control was run, where they do none at the k that has controls. */
  uncontrolledK?: number;
  /** Which heads, what ablating them costs, and how sure that is. */
  heads?: string;
  cost?: string;
  certainty?: string;
  untested: string[];
}

const RANKINGS_NAMED = 3;
const UNTESTED_ROLES: [BenchmarkRole, string][] = [
  ['control', 'whether tasks that need no retrieval suffer too'],
  ['literal', 'a literal probe'],
  ['non-literal', 'a non-literal probe'],
  ['downstream', 'downstream tasks'],
];

/** Whether the kept heads suffice, and whether any others would do as well. */
function sufficiencyOf({ test, controls }: Finding): string {
  if (!test) return 'No significance test was run.';
  const enough = showsLoss(test) ? 'They do not suffice.' : 'That is not a statistically significant loss.';
  const than = (wanted: boolean): string[] => {
    const names = controls.filter((control) => showsGain(control.test) === wanted).map(({ name }) => name);
    const how = wanted ? 'significantly' : 'not significantly';
    return names.length > 0 ? [`${how} better than as many ${listed(names, 'disjunction')} heads`] : [];
  };
  return controls.length > 0 ? `${enough} They are ${[...than(true), ...than(false)].join(', but ')}.` : enough;
}

function verdictOf(finding: Finding, { metric, label, unablated }: Sweep): string {
  const { verdict, row, controls } = finding;
  const { label: name, format } = metricOf(metric);
  const one = row.unit ? 'KV group' : 'head';
  const [count, noun] = row.k === 1 ? ['', one] : [`${row.k} `, `${one}s`];
  const heads =
    row.kind === 'minimal'
      ? `minimal set of ${counted(row.k, 'head')}`
      : `${row.kind === 'listed' ? '' : 'top '}${count}${row.heads} ${noun}`;
  const [before, after] = [unablated, row].map(({ metrics }) => format(metrics[metric].mean));
  const change = `Ablating ${row.kept ? 'all but ' : ''}the ${heads} ${before === after ? `leaves ${name} on ${label} at` : `takes ${name} on ${label} from ${before} to`} ${after}`;
  const beaten = (wanted: boolean): string =>
    listed(
      controls.filter(({ test }) => showsLoss(test) === wanted).map((control) => control.name),
      'disjunction',
    );
  return {
    untested: `${change}, but no significance test was run.`,
    'no-loss': `${change}, which is not a statistically significant loss.`,
    'no-control': `${change}. With no control, other heads might cost as much.`,
    'like-controls': `${change}, but that is not significantly worse than ablating ${beaten(false)} heads.`,
    'beats-some': `${change}: significantly worse than ablating ${beaten(true)} heads, but not than ${beaten(false)} heads.`,
    'beats-all': `${change}: significantly worse than ablating as many ${beaten(true)} heads.`,
    kept: `${change}. ${sufficiencyOf(finding)}`,
  }[verdict];
}

function costOf({ row, controls, others }: Finding, { metric, unablated, noNeedle }: Sweep): string {
  const { format } = metricOf(metric);
  const left = (points: Finding['others']): string =>
    listed(
      points.map((point) => {
        const draws = point.rows.map(({ metrics }) => metrics[metric].mean).sort((a, b) => a - b);
        const spread = draws.length > 1 ? `; its draws ${format(draws[0])} to ${format(largest(draws))}` : '';
        return `${format(measure(point, metric).mean)} (${point.name}${spread})`;
      }),
    );
  const byDamage = others.toSorted((a, b) => measure(a, metric).mean - measure(b, metric).mean);
  const strongest = (row.kept ? byDamage.toReversed() : byDamage).slice(0, RANKINGS_NAMED);
  return [
    unablated.metrics[metric].mean === 0 && 'The unablated model already scores zero, so nothing could be lost.',
    controls.length > 0 && `At the same k the controls leave ${left(controls)}.`,
    others.length > 0 &&
      `${others.length > RANKINGS_NAMED ? `The ${row.kept ? 'best' : 'most damaging'} other` : 'Other'} rankings leave ${left(strongest)}.`,
    noNeedle && `Without the needle the model scores ${format(noNeedle.metrics[metric].mean)}.`,
    `The loss on plain prose goes from ${decimal(unablated.fillerLoss)} to ${decimal(row.fillerLoss)} nats a token.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function certaintyOf({ row, test, controls, among }: Finding, { metric, record }: Sweep): string {
  const { mean, low, high } = row.change[metric];
  const format = (value: number, unit = ''): string => metricOf(metric).format(value).replace('%', unit);
  const basis = `${counted(row.n, 'prompt')} over ${counted(record.clusters.length, 'needle')}`;
  const interval = low === null || high === null ? 'no interval' : `95% interval ${format(low)} to ${format(high)}`;
  const opening = `The paired change is ${format(mean, ' points')} (${interval}), from ${basis}.`;
  if (!test) return `${opening} Without a test, these heads are not shown to matter more than others.`;
  const values = [{ name: 'no ablation', test }, ...controls].flatMap((other) =>
    other.test ? { name: other.name, p: formatP(other.test.pAdjusted) } : [],
  );
  const draws = largest(controls.map((control) => control.test?.draws ?? 0));
  const single = controls.filter((control) => !control.test).map(({ name }) => name);
  const drawn = [
    ...(draws > 0 ? [` Against random sets they allow for the spread between ${draws} draws.`] : []),
    ...(single.length > 0 ? [` A single draw of ${listed(single)} heads shows no spread, and allows no test.`] : []),
  ];
  const tests = groupBy(values, ({ p }) => p).map(
    (same) => `${same[0].p} against ${listed(same.map(({ name }) => name))}`,
  );
  return `${opening} Paired tests give ${tests.join('; ')}${among > 1 ? ', adjusted for the values of k that were tried' : ''}.${drawn.join('')}`;
}

function ablatedHeads({ row }: Finding, { analysis, scores }: StudyResults): string {
  const chosen = row.kept ?? row.ablated;
  const more = chosen.length > TOP ? [`${chosen.length - TOP} more`] : [];
  // A file of heads may have the name of one of this folder's rankings, and other heads.
  const isOwn =
    !row.unit &&
    Object.hasOwn(scores, row.heads) &&
    ranked(scores[row.heads])
      .slice(0, row.k)
      .every((head) => chosen.includes(formatHead(head)));
  const stability = isOwn && analysis.rankings[row.heads]?.stability.find(({ k }) => k === row.k);
  const kept = stability ? ` When the needles are resampled, ${percent(stability.kept.mean)} of them stay on top.` : '';
  return `${listed([...chosen.slice(0, TOP), ...more])} (layer-head), ${percent(row.share, 1)} of the model's heads.${kept}`;
}

function detectedAnswer(results: StudyResults, ranking: string): Omit<Answer, 'untested'> {
  const best = bestHeads(results.scores[ranking]);
  if (best.length === 0) return { verdict: `No head has a ${ranking} score above zero.` };
  const sure = best.filter(({ interval }) => interval && interval[0] > 0).length;
  return {
    verdict: `The best heads by ${ranking} are ${listed(best.map(formatHead))}. Scores alone make them candidates, not proven.`,
    certainty: best[0].interval
      ? `For ${sure} of these ${best.length}, the score's 95% interval lies above zero. They were picked as the best, so that flatters them.`
      : 'The scores have no intervals.',
  };
}

function untestedOf(results: StudyResults, finding?: Finding): string[] {
  if (!finding) return ['what ablating any head costs'];
  const sweeps = sweepsOf(results).filter(({ lead }) => lead !== undefined);
  const roles = sweeps.map(({ record }) => record.role);
  const longest = largest(sweeps.map(({ record }) => longestPrompt(record)));
  const missing = CONTROLS.filter((kind) => !finding.controls.some(({ name }) => name === kind));
  const draws = largest(finding.controls.map(({ rows }) => (rows[0].seed === undefined ? 0 : rows.length)));
  return [
    ...(draws > 0 ? [`more than ${counted(draws, 'draw')} of a random control`] : []),
    ...(missing.length > 0 ? [`${listed(missing)} heads as controls`] : []),
    ...(roles.every((role) => role === undefined)
      ? [`any benchmark but ${listed(sweeps.map(({ record }) => record.benchmark))}`]
      : UNTESTED_ROLES.filter(([role]) => !roles.includes(role)).map(([, words]) => words)),
    ...(longest > 0 ? [`prompts over ${counted(longest, 'token')}`] : []),
    ...(finding.others.some(({ name }) => !finding.row.tests?.some(({ against }) => against === name))
      ? ['whether one ranking beats another']
      : []),
    ...(sweeps.every(({ unablated }) => unablated.mode === finding.row.mode)
      ? [`other ablations than ${finding.row.mode}`]
      : []),
  ];
}

export function answerOf(results: StudyResults): Answer {
  const sweep = mainSweep(results);
  const finding = sweep && findingOf(sweep);
  const untested = untestedOf(results, finding);
  if (sweep && finding) {
    return {
      verdict: [verdictOf(finding, sweep), ...caveatsOf(finding, sweep)].join(' '),
      meaning: meaningOf(finding, sweep),
      comparison: comparisonOf(finding, sweep),
      uncontrolledK: uncontrolledK(finding, sweep),
      heads: ablatedHeads(finding, results),
      cost: costOf(finding, sweep),
      certainty: certaintyOf(finding, sweep),
      untested,
    };
  }
  const [ranking] = rankingsOf(results);
  if (ranking !== undefined) return { ...detectedAnswer(results, ranking), untested };
  if (!sweep) return { verdict: 'This folder holds no scores and no evaluation.', untested };
  const scores = shownMetrics(sweep).map((metric, place) => {
    const { label, format } = metricOf(metric);
    return `${label}${place === 0 ? ` on ${sweep.label}` : ''} is ${formatEstimate(sweep.unablated.metrics[metric], format)}`;
  });
  return {
    verdict: [`With nothing ablated, ${listed(scores)}.`, needleCaveat(sweep) ?? []].flat().join(' '),
    untested,
  };
}

/** Each warning once, with the stages that it is about. */
export function notesOf(results: StudyResults): string[] {
  const stages = new Map<string, string[]>();
  for (const { name, detection, evaluation } of experimentsOf(results.run)) {
    for (const [stage, record] of Object.entries({ Detection: detection, Evaluation: evaluation })) {
      for (const note of record?.notes ?? []) {
        stages.getOrInsert(note, []).push(name === undefined ? stage : `${stage} (${name})`);
      }
    }
  }
  const sources = unique(sweepsOf(results).flatMap(describeSources));
  return [...[...stages].map(([note, names]) => `${names.join(', ')}: ${note}`), ...sources];
}
