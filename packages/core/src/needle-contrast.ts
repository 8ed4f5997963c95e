import type { Trial } from './contracts/benchmark';
import { visibleKeys } from './contracts/model';
import type { ScoringContext } from './contracts/scorer';
import type { KeyReduction, Reading } from './contracts/tap';
import { type HeadMatrix, mapHeads } from './heads';
import { mean } from './support/collections';
import { countWithin } from './support/span';

/** The two sums that `needleContrast` reads: over the needle, and over every key. */
export function needleAndTotal(trial: Trial): KeyReduction {
  return { kind: 'sum', groups: [trial.spans.evidence, [[0, Infinity]]] };
}

/**
 * The needle's sum less that of as many average keys elsewhere, averaged over the answer steps.
 * Only keys inside a layer's window count, on either side.
 */
export function needleContrast(reading: Reading, { trial, answerSteps, model }: ScoringContext): HeadMatrix {
  return mapHeads(model.shape, (head) =>
    mean(
      answerSteps.map(({ position }, step) => {
        const visible = visibleKeys(model.shape, head.layer, position);
        const inside = countWithin(trial.spans.evidence, visible);
        const outside = visible[1] - visible[0] - inside;
        const needle = reading.value(step, head, 0);
        return outside === 0 ? needle : needle - (inside / outside) * (reading.value(step, head, 1) - needle);
      }),
    ),
  );
}
