import type { Tools } from './tools';

/** How many trials were searched, in how many the head scored above zero, and its best: their places in `trials`. */
export type HeadExamples = [searched: number, acted: number, best: [trial: number, score: number][]];

export interface RankingData {
  name: string;
  /** Base64 of fp32: the score, low and high of each head, layer by layer. NaN where there is none. */
  heads: string;
  /** The same for each KV group. */
  groups: string;
  /** By a head's place in `heads`. */
  examples: Record<number, HeadExamples>;
}

export interface StudyData {
  layers: number;
  heads: number;
  kvHeads: number;
  rankings: RankingData[];
  trials: string[][];
}

/** Runs in the browser: pointing at a head shows its scores, and choosing it shows its trials. */
export function inspectHeads(studies: StudyData[], { byId, element, table, tooltip, figures }: Tools): void {
  type Grid = 'heads' | 'groups';
  const decoded = new Map<string, Float32Array>();
  const chosen = byId('chosen');

  function decode(text: string): Float32Array {
    const values = decoded.get(text) ?? new Float32Array(Uint8Array.from(atob(text), (c) => c.charCodeAt(0)).buffer);
    decoded.set(text, values);
    return values;
  }

  function pointedAt(
    event: MouseEvent,
    target: Element,
  ): { study: StudyData; ranking?: string; grid: Grid; cell: number; name: string } | undefined {
    const { grid, head, ranking } = (target as HTMLElement).dataset ?? {};
    const owner = target.closest?.('[data-study]');
    if (!owner || (!grid && !head)) return undefined;
    const study = studies[Number(owner.getAttribute('data-study'))];
    const columns = grid === 'groups' ? study.kvHeads : study.heads;
    const box = target.getBoundingClientRect();
    const step = (share: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    const [layer, column] = head?.split('-').map(Number) ?? [
      step((box.bottom - event.clientY) / box.height, study.layers),
      step((event.clientX - box.left) / box.width, columns),
    ];
    const name = grid === 'groups' ? `Layer ${layer}, KV group ${column}` : `Head ${layer}-${column}`;
    return { study, ranking, grid: (grid ?? 'heads') as Grid, cell: layer * columns + column, name };
  }

  tooltip((event, target) => {
    const pointed = pointedAt(event, target);
    if (!pointed) return undefined;
    const rows = pointed.study.rankings.map((ranking) => {
      const values = decode(ranking[pointed.grid]);
      const [score, low, high] = values.subarray(3 * pointed.cell);
      const rank = 1 + values.filter((value, index) => index % 3 === 0 && value > score).length;
      return [ranking.name, figures(score), Number.isNaN(low) ? '' : `${figures(low)} to ${figures(high)}`, `${rank}`];
    });
    return table([[pointed.name, 'Score', '95% interval', 'Rank'], ...rows]);
  });

  document.addEventListener('click', (event) => {
    const pointed = pointedAt(event, event.target as Element);
    if (pointed?.grid !== 'heads') return;
    const { study, cell, name } = pointed;
    const known = study.rankings.filter(({ examples }) => cell in examples);
    const ranking = known.find((candidate) => candidate.name === pointed.ranking) ?? known[0];
    const [searched, acted, best] = ranking.examples[cell];
    const close = element('button', 'Close');
    close.addEventListener('click', () => chosen.toggleAttribute('hidden', true));
    chosen.replaceChildren(
      close,
      element('h3', name),
      element('p', `Its ${ranking.name} score is above zero in ${acted} of the ${searched} trials searched.`),
    );
    const rows = best.map(([trial, score]) => [figures(score), ...study.trials[trial]]);
    if (rows.length > 0) chosen.append(table([['Score', 'Trial', 'Tokens', 'Depth', 'Answer', 'Output'], ...rows]));
    chosen.hidden = false;
  });
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') chosen.hidden = true;
  });
}
