import type { SymbolName } from '@observablehq/plot';

/** No series is told apart by its colour alone. */
export interface Look {
  colour: string;
  symbol: SymbolName;
  dash?: string;
}

export type Palette = (series: string) => Look;

/** After Okabe and Ito's colours for colour-blind readers, with the blue lightened to show on a dark page too. */
export const COLOURS = ['#d55e00', '#1f84c4', '#009e73', '#cc79a7', '#e69f00', '#56b4e9'];
export const GREY = '#858b93';
const SYMBOLS: SymbolName[] = ['circle', 'square', 'triangle', 'diamond', 'star', 'cross', 'wye'];

/** A series keeps its look in every figure of a page. Controls are grey and dashed. */
export function createPalette(): Palette {
  const controls = new Map<string, Look>([
    ['bottom', { colour: 'currentColor', symbol: 'triangle', dash: '1 4' }],
    ['random', { colour: GREY, symbol: 'square', dash: '6 4' }],
    ['layer-matched', { colour: '#a08c5b', symbol: 'diamond', dash: '8 3 1 3' }],
    ['chance', { colour: GREY, symbol: 'plus', dash: '2 3' }],
  ]);
  const looks = new Map<string, Look>();
  return (series) =>
    controls.get(series) ??
    looks.getOrInsertComputed(series, () => ({
      // The first series is drawn beside all the others, so no other gets its colour.
      colour: COLOURS[looks.size && 1 + ((looks.size - 1) % (COLOURS.length - 1))],
      symbol: SYMBOLS[looks.size % SYMBOLS.length],
    }));
}
