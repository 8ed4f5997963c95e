import { type AblationRow, formatHead, type StudyResults } from '@locos/core';
import { experimentsOf, metricOf, unique } from '@locos/core/internal';
import { type Conclusion, findingOf } from '../study/finding';
import { bestHeads, rankingsOf } from '../study/rankings';
import { mainSweep, shownMetrics, sourceOf } from '../study/sweeps';
import { answerOf, notesOf } from './answer';
import { doesWithoutNeedle } from './caveats';
import { counted, listed } from './format';
import { curvesTable, describeDetection, describeSweep, rowsTable } from './tables';

/** A paragraph, or a table with its header. */
export type Block = string | string[][];

/** The most rankings, and values of k, that a summary lists. */
const MOST = 6;

function detectionBlocks(results: StudyResults): Block[] {
  const record = experimentsOf(results.run).find(({ detection }) => detection)?.detection;
  if (!record) return [];
  const rows = rankingsOf(results)
    .slice(0, MOST)
    .map((name) => [name, bestHeads(results.scores[name]).map(formatHead).join(' ') || 'no head scored above zero']);
  return [describeDetection(record), [['Scorer', 'Top heads (layer-head)'], ...rows]];
}

function evaluationBlocks(results: StudyResults): Block[] {
  const sweep = mainSweep(results);
  if (!sweep) return [];
  return [describeSweep(sweep), sweep.lead === undefined ? rowsTable(sweep) : curvesTable(sweep, MOST)];
}

/** A study in a screenful. `stages` are those that the command ran, where the folder may hold more. */
export function summarise(results: StudyResults, stages: { detection: boolean; evaluation: boolean }): Block[] {
  const ablated = mainSweep(results)?.points.filter(({ isControl }) => !isControl) ?? [];
  const rankings = unique([...rankingsOf(results), ...ablated.map(({ name }) => name)]).length;
  const further = Object.keys(results.run.experiments ?? {});
  const omitted = [
    ...(rankings > MOST ? [`all ${counted(rankings, 'ranking')}`] : []),
    ...(further.length > 0 ? [`the experiments ${further.join(', ')}`] : []),
  ];
  const { verdict, meaning, comparison, certainty } = answerOf({
    ...results,
    scores: stages.detection ? results.scores : {},
    rows: stages.evaluation ? results.rows : [],
  });
  return [
    ...(stages.detection ? detectionBlocks(results) : []),
    ...(stages.evaluation ? evaluationBlocks(results) : []),
    verdict,
    ...(meaning ? [meaning] : []),
    ...(certainty ? [[certainty, comparison ?? []].flat().join(' ')] : []),
    ...notesOf(results),
    ...(omitted.length > 0 ? [`The report has ${listed(omitted)}.`] : []),
  ];
}

const VERDICTS: Record<Conclusion, string> = {
  untested: 'not tested',
  'no-loss': 'no significant loss',
  'no-control': 'a loss, with no control',
  'like-controls': 'not told from the controls',
  'beats-some': 'worse than some controls',
  'beats-all': 'worse than every control',
  kept: 'with all other heads ablated',
};

/** A line for each study, under a header. */
export function compareStudies(studies: { label: string; results: StudyResults }[]): string[][] {
  const rows = studies.map(({ label, results }) => {
    const sweep = mainSweep(results);
    if (!sweep) return [label, '', '', '', '', 'nothing evaluated'];
    const metrics = shownMetrics(sweep);
    const scoresOf = (row: AblationRow): string =>
      metrics.map((metric) => metricOf(metric).format(row.metrics[metric].mean)).join(' / ');
    const measured = `${metrics.map((metric) => metricOf(metric).label).join(' / ')} on ${sweep.label}`;
    const known = [label, measured, scoresOf(sweep.unablated)];
    const finding = findingOf(sweep);
    if (!finding) return [...known, '', '', 'nothing ablated'];
    const { row, verdict } = finding;
    const source = sourceOf(sweep, row.heads);
    const limits = [
      doesWithoutNeedle(sweep) && 'needle not needed',
      source && !source.heldOut && (source.heldOut === null ? 'perhaps not held out' : 'not held out'),
      source?.foreignModel !== undefined && "another model's heads",
    ];
    return [
      ...known,
      scoresOf(row),
      `${row.k} ${row.heads}`,
      [VERDICTS[verdict], ...limits].filter(Boolean).join('; '),
    ];
  });
  return [['Model', 'Measure', 'Before', 'After', 'Heads', 'Finding'], ...rows];
}
