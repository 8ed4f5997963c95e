import { type Explanation, formatHead, range } from '@locos/core';
import { type ContextData, type SparseValues, shadeContext } from '../browser/shade-context';
import { composeFigures } from '../charts/figure';
import { drawHeatmap } from '../charts/heatmap';
import { formatCsv } from '../markup/csv';
import { type Html, html, table } from '../markup/html';
import { renderPage } from '../markup/page';
import { explanationTables } from '../words/explanation';
import { counted, threeFigures } from '../words/format';

/** A fainter shade, as a share of the strongest, would not be seen. */
const FAINTEST = 0.01;
/** The most tokens that a pane shades: in one view, or the page is slow to lay out, and in all, or it is large. */
const SHADED_TOKENS = { view: 2500, all: 80_000 };

function strongest(values: ArrayLike<number>, most: number): SparseValues {
  const sizes = Float32Array.from(values, Math.abs).sort().reverse();
  const least = Math.max(FAINTEST * sizes[0], sizes[most] ?? 0);
  return range(0, values.length)
    .filter((token) => Math.abs(Math.fround(values[token])) > least)
    .map((token) => [token, Number(threeFigures(values[token]))]);
}

const hasEffects = (tokens: Explanation['tokens']): boolean => tokens[0]?.effect !== undefined;

/** The whole answer first, then each of its tokens, then each top head. */
function viewsOf({ tokens, steps, heads }: Explanation): ContextData['views'] {
  const whole = {
    contribution: tokens.map(({ contribution }) => contribution),
    attention: tokens.map(({ attention }) => attention),
    effect: hasEffects(tokens) ? tokens.map(({ effect = 0 }) => effect) : undefined,
  };
  const views = [
    { label: 'all heads, the whole answer', shading: whole },
    ...steps.map(({ text, shading }) => ({ label: `all heads, the token “${text.trim()}”`, shading })),
    ...heads.map((head) => ({ label: `head ${formatHead(head)}, the whole answer`, shading: head.shading })),
  ];
  const most = (view: number): number =>
    Math.min(SHADED_TOKENS.view, view === 0 ? Infinity : Math.floor(SHADED_TOKENS.all / views.length));
  return views.map(({ label, shading }, view) => ({
    label,
    contribution: strongest(shading.contribution, most(view)),
    attention: strongest(shading.attention, most(view)),
    effect: shading.effect && strongest(shading.effect, most(view)),
  }));
}

/** `html` is one self-contained page, and `csv` has a row for each token of the context. */
export function renderExplanation(explanation: Explanation): { html: string; csv: string } {
  const { model, grid, question, answer, steps, tokens, scores, heads } = explanation;
  const tables = explanationTables(explanation);
  const button = (view: number, label: string): Html =>
    html`<button type="button" data-view="${view}">${label}</button>`;
  const [header, ...headRows] = tables.heads;
  const [heatmap] = composeFigures([
    {
      name: 'heads',
      title: 'Contribution from the context',
      study: 0,
      rows: [],
      ...drawHeatmap(scores, { grid, columns: 'heads', outlined: heads }),
    },
  ]);
  const body = html`<section class="answer"><p>${question}</p><p class="verdict">${answer}</p>
<p class="faint">${model}, on a context of ${counted(tokens.length, 'token')}</p></section>
<p class="choices">Shade the context for ${button(0, 'the whole answer')} or for one of its tokens: ${steps.map(({ text }, step) => button(1 + step, text.trim() || '·'))}<br>
or for one head: ${heads.map((head, place) => html`${button(1 + steps.length + place, formatHead(head))} `)}</p>
<div class="panes">
${hasEffects(tokens) && html`<p><b>Total effect</b>: <span id="effect-view"></span><br><span class="faint">What the answer's log-probability would lose without the token, up to <span id="effect-limit"></span></span></p>`}
<p><b>Contribution</b>: <span id="view"></span><br><span class="faint">Written <span class="shade" style="--level:1">towards</span> or
<span class="shade against" style="--level:1">against</span> the answer's logit, up to <span id="contribution-limit"></span></span></p>
<p><b>Attention alone</b><br><span class="faint">The mean weight, up to <span id="attention-limit"></span></span></p></div>
<div class="panes" id="context" tabindex="0">${hasEffects(tokens) && html`<div id="effect" dir="auto"></div>`}<div id="contribution" dir="auto"></div><div id="attention" dir="auto"></div></div>
<noscript><p>The shading needs JavaScript. Its numbers are in explain.csv.</p></noscript>
<h2>The heads that wrote the answer</h2>
<p class="faint">A head's contribution is what it writes from the context straight to the logits of the answer's tokens, on average.
Its attention is the share that goes to the context. One prompt shows what happened here, not what these heads do in general.</p>
<div class="beside">${heatmap.inline}${headRows.length > 0 ? table([header, ...headRows]) : html`<p>No head wrote towards the answer from the context.</p>`}</div>
${tables.ablations && html`<h2>Without those heads</h2><p class="faint">The layer-matched heads are a control: as many others from the same layers.</p><div class="prose">${table(tables.ablations)}</div>`}`;
  const data = { tokens: tokens.map(({ text }) => text), views: viewsOf(explanation) };
  return {
    html: renderPage({ title: 'Where the answer came from', body, data, script: shadeContext }),
    csv: formatCsv(tokens.map((token, index) => ({ index, ...token }))),
  };
}
