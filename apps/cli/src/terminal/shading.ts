import type { ContextToken } from '@locos/core';
import { chunksBySize, largest, mapValues } from '@locos/core/internal';
import stringWidth from 'string-width';
import { oneLine } from './text';

const SHADES = ' ░▒▓█';
const WIDTH = 60;
const LABELS = { effect: 'total effect  ', contribution: 'contribution  ', attention: 'attention     ' };
/** Of the lines that have any shade, the darkest of each kind are shown. */
const MOST_LINES = 4;

type Kind = keyof typeof LABELS;

/** The context with a bar of shades under each token. Shades are characters, so they survive a pipe and a log. */
export function shadeContext(context: ContextToken[]): string {
  const kinds = (Object.keys(LABELS) as Kind[]).filter((kind) => context[0]?.[kind] !== undefined);
  const tokens = context.map((token) => {
    const text = oneLine(token.text.replace(/\s+/g, ' '));
    return { ...token, effect: token.effect ?? 0, text, width: stringWidth(text) };
  });
  const lines = chunksBySize(tokens, WIDTH, ({ width }) => width);
  const peakOf = (some: typeof tokens, kind: Kind): number => largest(some.map((token) => Math.abs(token[kind])));
  const limits = mapValues(LABELS, (_, kind) => peakOf(tokens, kind) || 1);
  const levelOf = (value: number, kind: Kind): number => Math.round(((SHADES.length - 1) * value) / limits[kind]);
  const strongest = (kind: Kind): typeof lines =>
    lines
      .map((line) => ({ line, peak: peakOf(line, kind) }))
      .filter(({ peak }) => levelOf(peak, kind) > 0)
      .sort((a, b) => b.peak - a.peak)
      .slice(0, MOST_LINES)
      .map(({ line }) => line);
  const shown = new Set(kinds.flatMap(strongest));

  function bar(line: typeof tokens, kind: Kind): string {
    const shades = line.map((token) => {
      const level = levelOf(token[kind], kind);
      return (level < 0 ? '-' : SHADES[level]).repeat(token.width);
    });
    return `${LABELS[kind]}${shades.join('')}`.trimEnd();
  }

  const margin = ' '.repeat(LABELS.contribution.length);
  return lines
    .flatMap((line, place) => {
      if (!shown.has(line)) return place === 0 || shown.has(lines[place - 1]) ? `${margin}…` : [];
      return [margin + line.map(({ text }) => text).join(''), ...kinds.map((kind) => bar(line, kind))];
    })
    .join('\n');
}
