import type { Agreement, StudyResults } from '@locos/core';
import { inspectHeads } from '../browser/inspect-heads';
import { composeFigures, type Figure } from '../charts/figure';
import { createPalette } from '../charts/palette';
import { type Content, folded, type Html, html, table } from '../markup/html';
import { renderPage } from '../markup/page';
import { rankingsOf } from '../study/rankings';
import { answerOf, notesOf } from '../words/answer';
import { AGREEMENT_GUIDE, compareHeads } from '../words/between-models';
import { capital, counted } from '../words/format';
import { compareStudies } from '../words/summary';
import { headData } from './head-data';
import { SECTIONS } from './sections';

export interface Study {
  /** What the page calls it. */
  label: string;
  results: StudyResults;
  /** How far its heads agree with those of earlier studies of its shape. Their `rankings` are the two labels. */
  agreements?: (Agreement & { scorer: string })[];
}

export interface Report {
  html: string;
  figures: Pick<Figure, 'name' | 'title' | 'svg' | 'csv'>[];
}

/** Of each kind of figure, how many are shown before the rest are folded. */
const SHOWN = { alone: 3, compared: 2 };

function answerCard({ label, results }: Study, compared: boolean): Html {
  const { verdict, meaning, heads, cost, comparison, certainty, untested } = answerOf(results);
  const parts = {
    'Which heads': heads,
    'For comparison': [cost, comparison].filter(Boolean).join(' '),
    'How sure': certainty,
  };
  const details = Object.entries({ ...parts, 'Not tested': `${capital(untested.join('; '))}.` }).map(
    ([title, text]) => text && html`<p><b>${title}.</b> ${text}</p>`,
  );
  return html`<section class="answer">${compared && html`<h3>${label}</h3>`}
<p class="${compared ? '' : 'verdict'}">${verdict}</p>${meaning && html`<p class="${compared ? '' : 'meaning'}">${meaning}</p>`}${compared ? folded('Details', details) : details}
${notesOf(results).map((note) => html`<p class="note">${note}</p>`)}</section>`;
}

function figureRow(figures: Figure[], shown: number): Content {
  const row = (some: Figure[]): Html =>
    html`<div class="figures">${some.map(
      ({ name, inline }) =>
        html`<figure id="${name}">${inline}<figcaption>figures/${name}.svg, .csv</figcaption></figure>`,
    )}</div>`;
  const rest = figures.slice(shown);
  return [
    figures.length > 0 && row(figures.slice(0, shown)),
    rest.length > 0 && folded(counted(rest.length, 'more figure'), row(rest)),
  ];
}

/** The page and its figures. With several studies, each figure has a panel for each. */
export function buildReport(studies: Study[]): Report {
  const compared = studies.length > 1;
  const palette = createPalette();
  // Colours are handed out on first use, and the first ranking should have the first.
  for (const ranking of studies.flatMap(({ results }) => rankingsOf(results))) palette(ranking);

  const sections = SECTIONS.map(({ charts, text, ...section }) => ({
    ...section,
    rows: charts.map((chartsOf) =>
      composeFigures(
        studies.flatMap(({ label, results }, study) =>
          chartsOf(results, palette).map((chart) => ({ ...chart, study, model: compared ? label : undefined })),
        ),
      ),
    ),
    texts: studies.flatMap(({ label, results }, study) => {
      const content = text?.(results);
      return content
        ? html`<div data-study="${study}">${compared ? folded(`For ${label}`, content) : content}</div>`
        : [];
    }),
  })).filter(({ rows, texts }) => rows.flat().length + texts.length > 0);

  const agreed = compareHeads(studies);
  const body = html`${compared && table(compareStudies(studies))}${agreed && html`<h2>The same heads?</h2><p class="faint">${AGREEMENT_GUIDE}</p>${table(agreed)}`}${studies.map((study) => answerCard(study, compared))}
<nav>${sections.map(({ id, title }) => html`<a href="#section-${id}">${title}</a>`)}</nav>
${sections.map(
  ({
    id,
    title,
    guide,
    rows,
    texts,
  }) => html`<h2 id="section-${id}">${title}</h2>${guide && html`<p class="faint">${guide}</p>`}
${rows.map((figures) => figureRow(figures, SHOWN[compared ? 'compared' : 'alone']))}${texts}`,
)}
<aside id="chosen" aria-live="polite" hidden></aside>`;
  return {
    html: renderPage({
      title: `Retrieval heads of ${compared ? `${studies.length} models` : studies[0].label}`,
      body,
      data: studies.map(({ results }) => headData(results)),
      script: inspectHeads,
    }),
    figures: sections.flatMap(({ rows }) => rows.flat()),
  };
}

/** One self-contained page, which makes no request. */
export function renderReport(results: StudyResults): string {
  return buildReport([{ label: results.run.model, results }]).html;
}
