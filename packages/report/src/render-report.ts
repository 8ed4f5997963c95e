import { type AblationRow, type StageRecord, type StudyResults, unique } from '@locos/core';
import { type CurveSettings, curves, heatmap, scoreLimit, seriesColours } from './figures';
import { type Html, html, table } from './html';
import { STYLE } from './style';
import {
  ablationTable,
  describeDetection,
  describeEvaluation,
  formatEstimate,
  notesOf,
  percent,
  shownMetrics,
  topHeadsTable,
} from './summary';

function passRates({ passRates: cells }: StageRecord): Html {
  const depths = unique(cells.map(({ depth }) => depth)).sort((a, b) => a - b);
  const rate = (length: number, depth: number): string => {
    const cell = cells.find((candidate) => candidate.length === length && candidate.depth === depth);
    return cell ? `${cell.passed}/${cell.run}` : '';
  };
  return html`<h3>Trials passed, by length and depth</h3>${table([
    ['Tokens, up to', ...depths.map((depth) => `${depth}%`)],
    ...unique(cells.map(({ length }) => length)).map((length) => [
      length,
      ...depths.map((depth) => rate(length, depth)),
    ]),
  ])}`;
}

function detectionSection(record: StageRecord, { run, scores }: StudyResults): Html {
  const figures = Object.entries(scores).map(([name, heads]) => {
    const limit = scoreLimit(heads).toPrecision(2);
    return html`<figure><figcaption>${name} <span class="key">−${limit}<span class="swatch ramp"></span>${limit}</span></figcaption>
${heatmap(heads, run.shape)}</figure>`;
  });
  return html`<h2>Which heads retrieve</h2>
<p>${describeDetection(record)} Each scorer's ten best heads are outlined; point at a head for its score and interval.</p>
${table(topHeadsTable(scores))}<div class="figures">${figures}</div>${passRates(record)}`;
}

function curveFigures(rows: AblationRow[], chance: number | null): Html {
  const figure = (title: string, settings: CurveSettings): Html =>
    html`<figure><figcaption>${title}</figcaption>${curves(rows, settings)}</figure>`;
  const metricFigures = shownMetrics(rows).map(([name, { label, format }]) => {
    const levels: CurveSettings['levels'] = rows
      .filter(({ heads }) => heads === 'no-needle')
      .map(({ metrics }) => ['no needle', metrics[name].mean]);
    if (name === 'accuracy' && chance !== null) levels.push(['chance', chance]);
    const axis = name === 'goldLogProb' ? {} : { domain: [0, 1], tickFormat: format };
    return figure(label, { estimateOf: ({ metrics }) => metrics[name], axis, levels });
  });
  const loss = figure('Loss on plain filler (nats a token)', {
    estimateOf: ({ fillerLoss }) => ({ mean: fillerLoss, low: null, high: null }),
    axis: { zero: true },
    levels: [],
  });
  const keys = [...seriesColours(rows)].map(
    ([name, colour]) =>
      html`<span class="key"><span class="swatch" style="background:${colour}"></span>${name}</span> `,
  );
  return html`<p>If accuracy falls while the loss on filler holds, retrieval was lost and the model still works.</p>
<p>${keys}</p><div class="figures">${metricFigures}${loss}</div>`;
}

function evaluationSection(record: StageRecord, rows: AblationRow[]): Html {
  const lines = ablationTable(rows);
  const changes = rows.map(({ change }, index) =>
    index > 0 && change.accuracy ? formatEstimate(change.accuracy, (value) => percent(value)) : '',
  );
  const ablates = rows.some(({ k }) => k > 0);
  return html`<h2>${ablates ? 'What ablating heads costs' : 'The unablated model'}</h2>
<p>${describeEvaluation(record, rows)}</p>${ablates && curveFigures(rows, record.chance)}
${table(lines.map((line, index) => [...line, index === 0 ? 'Paired change' : changes[index - 1]]))}${passRates(record)}`;
}

/** One self-contained page, which runs no script and makes no request. */
export function renderReport(results: StudyResults): string {
  const { run, rows } = results;
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Retrieval heads of ${run.model}</title><style>${STYLE}</style></head>
<body><h1>Retrieval heads of ${run.model}</h1>
<p>${run.shape.layers} layers of ${run.shape.heads} heads, run in ${run.precision} on the ${run.device}.</p>
${notesOf(results).map((note) => html`<p class="note">${note}</p>`)}
${run.evaluation && evaluationSection(run.evaluation, rows)}
${run.detection && detectionSection(run.detection, results)}
<h2>Settings</h2><details><summary>run.json</summary><pre>${JSON.stringify(run, null, 2)}</pre></details>
</body></html>
`.markup;
}
