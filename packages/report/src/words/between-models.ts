import type { Agreement } from '@locos/core';
import { decimal } from '@locos/core/internal';

const TOPS = [10, 50];

export const AGREEMENT_GUIDE =
  'Heads are matched by their layer and place, which means something only where one model was trained from the other, or both from a third.';

/** A table of how far the heads of models of one shape agree, or nothing if no two have one shape and a scorer in common. */
export function compareHeads(studies: { agreements?: (Agreement & { scorer: string })[] }[]): string[][] | undefined {
  const rows = studies
    .flatMap(({ agreements = [] }) => agreements)
    .map(({ rankings, scorer, spearman, overlaps, common }) => {
      const shared = TOPS.map((top) => {
        const overlap = overlaps.find(({ k }) => k === top);
        return overlap
          ? `${overlap.shared}${overlap.tied ? ', with ties' : ''} (chance ${((top * top) / common).toFixed(1)})`
          : '';
      });
      return [...rankings, scorer, spearman === null ? '' : decimal(spearman), ...shared];
    });
  return rows.length > 0
    ? [['Model', 'Against', 'Scorer', 'Spearman', ...TOPS.map((top) => `Shared of the top ${top}`)], ...rows]
    : undefined;
}
