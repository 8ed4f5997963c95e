import type { DetectionRecord, StageRecord, StudyResults } from '@locos/core';
import { ascending, experimentsOf, metricOf, unique } from '@locos/core/internal';
import { type Sweep, sweepsOf } from '../study/sweeps';
import { counted, listed, longestPrompt } from './format';

export const REFERENCE =
  'Gema, Alex and Minervini, "Logit-Contribution Scoring Identifies Non-Literal Retrieval Heads", arXiv:2607.01002.';

const LOCOS =
  " A head's LOCOS score is what it writes towards the answer token's output embedding from the needle, less what " +
  'it writes from as many average positions elsewhere (Gema et al., arXiv:2607.01002).';
const MODES = new Map([
  ['query-mean', "replacing each head's query at every position with its mean over calibration prompts"],
  ['query-zero', "setting each head's query to zero at every position"],
  ['output-mean', "replacing each head's output at every position with its mean over calibration prompts"],
  ['output-zero', "setting each head's output to zero at every position"],
  ['needle-knockout', 'hiding the needle from each head at every later position'],
]);

function grid(record: StageRecord): string {
  return longestPrompt(record) > 0 ? ` of up to ${counted(longestPrompt(record), 'token')}` : '';
}

function detectionMethod(record: DetectionRecord): string {
  const { benchmark, trials, clusters, settings, scorers } = record;
  const gate =
    settings.answers === 'forced'
      ? 'with the gold answer fed in'
      : `keeping the ${trials.passed.toLocaleString('en')} that passed`;
  return `Heads were scored with ${listed(Object.keys(scorers))} on ${counted(trials.run, `${benchmark} trial`)}${grid(record)}, ${gate} (${counted(clusters.length, 'needle')}).`;
}

function evaluationMethod({ record, metric, points, unablated, keeps }: Sweep): string {
  const measured = `${metricOf(metric).label} was measured on ${counted(record.trials.run, `${record.benchmark} prompt`)}${grid(record)} (${counted(record.clusters.length, 'needle')})`;
  if (points.length === 0) return `With nothing ablated, ${measured}.`;
  const ks = ascending(points.map(({ k }) => k));
  const controls = unique(
    points
      .filter(({ isControl }) => isControl)
      .map(({ name, rows }) => (rows[0].seed === undefined ? name : `${name} (${counted(rows.length, 'draw')})`)),
  );
  const controlled = ks.filter((k) => points.some((point) => point.isControl && point.k === k));
  const where = controlled.length < ks.length ? ` at k = ${controlled.join(', ')}` : '';
  const beside = controls.length > 0 ? `, beside ${listed(controls)} heads as controls${where}` : '';
  const how = MODES.get(unablated.mode) ?? `the ${unablated.mode} method`;
  const searched = record.minimal?.heads.length
    ? ` The minimal set is a run of the top ${record.minimal.ranking} heads, pruned until none could be dropped, that halved ${metricOf(metric).label} on ${counted(record.minimal.prompts, 'prompt')} of the detection side.`
    : '';
  return `${keeps ? 'All heads but sets' : 'Sets'} of k = ${ks.join(', ')} heads were ablated by ${how}${beside}, and ${measured}.${searched}`;
}

/** A paragraph for a paper, from what the folder records. */
export function methodsOf(results: StudyResults): string {
  const { run, rows } = results;
  const { layers, heads, kvHeads } = run.shape;
  const detections = experimentsOf(run).flatMap(({ detection }) => detection ?? []);
  const tested = rows.some(({ tests }) => tests?.length)
    ? " Differences were paired by trial and tested two-sided by flipping the signs of whole needles, with Holm's adjustment over k."
    : '';
  const drawn = rows.some(({ tests }) => tests?.some(({ draws }) => draws))
    ? ' Against a random control, p is the larger of that and the p of a t test that the ranking is one more draw.'
    : '';
  const choice = rows.some(({ metrics }) => 'choice' in metrics)
    ? ['Choice is the share of prompts on which the gold answer has a higher log-probability than each rival.']
    : [];
  return [
    `We studied ${run.model} (${layers} layers of ${heads} query heads and ${kvHeads} key-value heads) with locos ${run.versions.locos}, in ${run.precision} on ${run.device}.`,
    ...detections.map(
      (record, index) => detectionMethod(record) + (index === 0 && 'locos' in record.scorers ? LOCOS : ''),
    ),
    ...sweepsOf(results).map(evaluationMethod),
    ...choice,
    `Intervals are 95% intervals in which the trials of a needle count as one cluster: t intervals, on the log-odds for a share, and exact binomial ones for a share of 0 or 1.${tested}${drawn}`,
  ].join(' ');
}
