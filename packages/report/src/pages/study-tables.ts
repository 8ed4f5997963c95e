import { formatHead, type Generation, type Head, type StudyResults } from '@locos/core';
import { experimentsOf, percent, rowKey } from '@locos/core/internal';
import { type Content, folded, type Html, html, table } from '../markup/html';
import { findingOf } from '../study/finding';
import { bestHeads, rankingsOf } from '../study/rankings';
import { mainSweep, rowLabel, sweepsOf } from '../study/sweeps';
import { clip, counted, sized, threeFigures } from '../words/format';
import { pairsTable } from '../words/rankings';
import { describeDetection, describeSweep, groupsTable, rowsTable } from '../words/tables';
import { spreadOver } from './head-data';

const OUTPUTS = { shown: 12, folded: 100, length: 200 };

function headButton(head: Head, ranking: string): Html {
  return html`<button type="button" data-head="${formatHead(head)}" data-ranking="${ranking}">${formatHead(head)}</button> `;
}

function leadTable({ scores, terms, analysis, run }: StudyResults, lead: string): Content[][] {
  const kept = Object.entries(terms[lead] ?? {});
  const shares = analysis.rankings[lead]?.otherTokenShare;
  return [
    [
      'Head',
      'Score',
      '95% interval',
      ...kept.map(([term]) => term),
      shares && 'From other tokens than the one written',
    ],
    ...bestHeads(scores[lead]).map((head) => {
      const share = shares?.find((entry) => entry.head === formatHead(head))?.share;
      return [
        headButton(head, lead),
        threeFigures(head.score),
        head.interval?.map(threeFigures).join(' to '),
        ...kept.map(([, matrix]) => threeFigures(matrix[head.layer * run.shape.heads + head.head])),
        share !== undefined && percent(share),
      ];
    }),
  ];
}

export function headTables(results: StudyResults): Content {
  const names = rankingsOf(results);
  if (names.length === 0) return undefined;
  const rows = names.map((name) => {
    const best = bestHeads(results.scores[name]);
    const stability = results.analysis.rankings[name]?.stability.findLast(({ k }) => k <= best.length);
    return [
      name,
      best.length > 0 ? best.map((head) => headButton(head, name)) : 'No head scored above zero.',
      stability && `${percent(stability.kept.mean)} of the top ${stability.k}`,
    ];
  });
  const resampled = rows.some(([, , stability]) => stability) && 'Kept when needles are resampled';
  return html`<p>${experimentsOf(results.run).map(({ detection, name }) => detection && `${describeDetection(detection, name)} `)}</p>
${table([['Ranking', 'Top heads (layer-head)', resampled], ...rows])}
${folded(`The top heads of ${names[0]} in numbers`, table(leadTable(results, names[0])))}`;
}

export function sweepTables(results: StudyResults): Content {
  const tables = sweepsOf(results).map((sweep) => {
    const groups = groupsTable(sweep);
    const pairs = pairsTable(sweep);
    const content = [table(rowsTable(sweep)), groups && table(groups)];
    return sweep.lead === undefined
      ? html`<p>${describeSweep(sweep)}</p>${content}`
      : [
          folded(`Table of every ablation on ${sweep.label}`, [
            html`<p>${describeSweep(sweep)} Brackets hold 95% intervals, and p is adjusted over k.</p>`,
            content,
          ]),
          pairs &&
            folded(`Ranking against ranking on ${sweep.label}`, [
              html`<p>Below zero, ablating the first ranking's heads leaves less. Each p is adjusted over k, but not over the pairs.</p>`,
              table(pairs),
            ]),
        ];
  });
  return tables.length > 0 && tables;
}

function outputCell(generation?: Generation): Content {
  if (!generation) return undefined;
  const text = generation.output === '' ? html`<i>nothing</i>` : clip(generation.output, OUTPUTS.length);
  const { accuracy, verdict, choice } = generation;
  if (verdict ? verdict === 'right' : accuracy !== 0) return text;
  const remarks = [...(verdict === 'rival' ? ['a rival'] : []), ...(choice === 1 ? ['prefers the answer'] : [])];
  return html`<span class="wrong">✗ ${text}</span>${remarks.length > 0 && html` <span class="faint">(${remarks.join('; ')})</span>`}`;
}

/** The points that the answer speaks of, on trials spread evenly over the evaluation. */
export function outputsTable(results: StudyResults): Content {
  const sweep = mainSweep(results);
  if (!sweep) return undefined;
  const finding = findingOf(sweep);
  const columns = [sweep.unablated, ...(finding ? [finding.row, ...finding.controls.map(({ rows }) => rows[0])] : [])];
  const outputs = new Map(columns.map((row) => [rowKey(row), new Map<string, Generation>()]));
  for (const generation of results.generations) outputs.get(rowKey(generation))?.set(generation.id, generation);
  const trials = [...(outputs.get(rowKey(sweep.unablated))?.values() ?? [])];
  const tableOf = (most: number): Html =>
    table([
      ['Trial', 'Gold answer', 'Unablated', ...columns.slice(1).map((row) => sized(rowLabel(row, sweep.lead), row.k))],
      ...spreadOver(trials.length, most).map((place) => [
        clip(trials[place].id, 60),
        clip(trials[place].answer, OUTPUTS.length),
        ...columns.map((row) => outputCell(outputs.get(rowKey(row))?.get(trials[place].id))),
      ]),
    ]);
  const more = trials.length > OUTPUTS.shown;
  return html`<div class="prose"><p>${more ? `${OUTPUTS.shown} of ` : ''}${counted(trials.length, 'trial')} on ${sweep.label}${more && ', evenly spread'}.
✗ marks a wrong answer. All outputs are in generations.jsonl.</p>${tableOf(OUTPUTS.shown)}
${more && folded(counted(Math.min(trials.length, OUTPUTS.folded), 'trial'), tableOf(OUTPUTS.folded))}</div>`;
}
