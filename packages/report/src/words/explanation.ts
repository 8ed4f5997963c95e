import { type Explanation, formatHead, type Shading } from '@locos/core';
import { decimal, percent } from '@locos/core/internal';
import { clip, counted, threeFigures } from './format';

/** Tokens quoted on each side of one. */
const NEIGHBOURS = 3;

function strongestSource({ tokens }: Explanation, { contribution }: Shading): string {
  const peak = tokens.reduce((best, _, place) => (contribution[place] > contribution[best] ? place : best), 0);
  const quote = (start: number, end: number): string =>
    tokens
      .slice(Math.max(0, start), end)
      .map(({ text }) => clip(text, 20))
      .join('');
  const marked = quote(peak, peak + 1).replace(/^(\s*)(.*)$/s, '$1[$2]');
  return `${quote(peak - NEIGHBOURS, peak)}${marked}${quote(peak + 1, peak + 1 + NEIGHBOURS)}`
    .replace(/\s+/g, ' ')
    .trim();
}

/** Tables with their headers, for the page and the terminal. */
export function explanationTables(explanation: Explanation): { heads: string[][]; ablations?: string[][] } {
  const { heads, ablations, answer, logProb } = explanation;
  const headRows = heads.map((head) => [
    formatHead(head),
    threeFigures(head.score),
    percent(head.attention),
    strongestSource(explanation, head.shading),
  ]);
  const ablationRows = ablations.map((row) => [
    `${counted(row.ablated.length, `${row.heads} head`)}`,
    decimal(row.logProb),
    row.answer || '(nothing)',
  ]);
  return {
    heads: [['Head', 'Contribution', 'Attention', 'Strongest source'], ...headRows],
    ablations:
      ablations.length > 0
        ? [
            [`Ablated (${ablations[0].mode})`, 'Log-prob of the first answer', 'Answer'],
            ['nothing', decimal(logProb), answer],
            ...ablationRows,
          ]
        : undefined,
  };
}
