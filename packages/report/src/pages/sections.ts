import type { StudyResults } from '@locos/core';
import type { Chart } from '../charts/chart';
import type { Palette } from '../charts/palette';
import { curveCharts, downstreamCharts, setCharts } from '../figures/ablation';
import { agreementCharts, scatterCharts } from '../figures/agreement';
import { compressionCharts } from '../figures/compression';
import { passRateCharts } from '../figures/pass-rates';
import { distributionCharts, groupCharts, heatmapCharts } from '../figures/scores';
import { damageCharts, dissociationCharts } from '../figures/specificity';
import { type Content, folded, html, table } from '../markup/html';
import { savingsTable } from '../words/compression';
import { methodsOf, REFERENCE } from '../words/methods';
import { headTables, outputsTable, sweepTables } from './study-tables';

/** A section is left out where it has neither a chart nor text. */
export interface Section {
  id: string;
  title: string;
  /** Shown above its figures. */
  guide?: string;
  /** Each kind of chart is a row of figures, of which the first few are shown and the rest folded. */
  charts: ((results: StudyResults, palette: Palette) => Chart[])[];
  text?(results: StudyResults): Content;
}

function settings(results: StudyResults): Content {
  return html`<p>${methodsOf(results)}</p><p class="faint">${REFERENCE}</p>
${folded('Every setting (run.json)', html`<pre>${JSON.stringify(results.run, null, 2)}</pre>`)}`;
}

function savings(results: StudyResults): Content {
  const rows = savingsTable(results);
  return rows && table(rows);
}

export const SECTIONS: Section[] = [
  {
    id: 'compression',
    title: 'What dropping the cache costs',
    guide:
      'A streaming KV group keeps only the first and the last tokens of the context. The best groups of each ranking keep it all.',
    charts: [compressionCharts],
    text: savings,
  },
  { id: 'ablation', title: 'What ablating heads costs', charts: [curveCharts], text: sweepTables },
  {
    id: 'heads',
    title: 'Which heads retrieve',
    guide: 'Point at a head for its scores and intervals. Choose it for the trials in which it acted most.',
    charts: [heatmapCharts, groupCharts, distributionCharts],
    text: headTables,
  },
  {
    id: 'specificity',
    title: 'Is the damage specific?',
    guide: 'A dissociation score of 1 means that retrieval is lost while the control task is untouched.',
    charts: [dissociationCharts],
  },
  { id: 'literal', title: 'Literal and non-literal retrieval', charts: [damageCharts, setCharts] },
  { id: 'downstream', title: 'Downstream tasks', charts: [downstreamCharts] },
  { id: 'agreement', title: 'Do the scorers agree?', charts: [agreementCharts, scatterCharts] },
  { id: 'grid', title: 'By length and depth', charts: [passRateCharts] },
  { id: 'outputs', title: 'What the model said', charts: [], text: outputsTable },
  { id: 'methods', title: 'Methods and settings', charts: [], text: settings },
];
