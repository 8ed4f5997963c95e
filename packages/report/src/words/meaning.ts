// Accuracy falls both when a model no longer knows the answer and when it knows but cannot write it. `choice` tells which.

import type { AblationRow } from '@locos/core';
import { percent } from '@locos/core/internal';
import { type Finding, showsLoss, testOf } from '../study/finding';
import type { Sweep } from '../study/sweeps';
import { counted, listed } from './format';

export type Failure = 'lost' | 'garbled' | 'both' | 'unclear';

const OPENINGS: Record<Failure, string> = {
  lost: 'The ablated model has lost the answer, and does not merely garble it.',
  garbled: 'The ablated model garbles the answer, and is not shown to have lost it.',
  both: 'The ablated model has lost some answers, and only garbles others.',
  unclear: 'These prompts do not show whether the ablated model has lost the answer or only garbles it.',
};

/** It has lost answers if `choice` falls significantly. It garbles them if, where it is now wrong, it beats chance. */
export function failureOf(row: AblationRow, { record: { chance } }: Sweep): Failure {
  const lost = showsLoss(testOf(row, 'none', 'choice'));
  const isTested = !!testOf(row, 'none', 'choice');
  const garbled = isTested && chance !== null && (row.broken?.choice.low ?? 0) > chance;
  if (lost) return garbled ? 'both' : 'lost';
  return garbled ? 'garbled' : 'unclear';
}

function againstControls({ row, controls }: Finding): string | undefined {
  const names = (beaten: boolean): string[] =>
    controls.map(({ name }) => name).filter((name) => showsLoss(testOf(row, name, 'choice')) === beaten);
  const parts = [true, false].flatMap((beaten) =>
    names(beaten).length > 0
      ? `${beaten ? '' : 'not '}significantly more than with ${listed(names(beaten), 'disjunction')} heads`
      : [],
  );
  return parts.length > 0 ? `Choice falls ${parts.join(', but ')}.` : undefined;
}

/** Whether the ablated model has lost the answer or only garbles it, with the figures that say so. */
export function meaningOf(finding: Finding, sweep: Sweep): string | undefined {
  const { row } = finding;
  const { unablated, record, metric } = sweep;
  const isHurt = row.change[metric].mean < 0 || !!row.broken;
  if (!unablated.metrics.choice || record.chance === null) {
    return isHurt && unablated.verdicts
      ? 'These prompts have no rivals, so they cannot show whether the model has lost the answer or only garbles it.'
      : undefined;
  }
  const [before, after] = [unablated, row].map(({ metrics }) => percent(metrics.choice.mean));
  const change = before === after ? `stays at ${after}` : `goes from ${before} to ${after}`;
  const choice = `Choice, the share of prompts on which it prefers the right answer to every rival, ${change}; chance is ${percent(record.chance)}.`;
  if (!isHurt) return choice.replace('which it', 'which the model');

  const failure = failureOf(row, sweep);
  const { broken, verdicts } = row;
  const wrong = verdicts ? verdicts.rival + verdicts.other : 0;
  return [
    OPENINGS[failure],
    choice,
    broken &&
      `It still prefers the right answer on ${Math.round(broken.n * broken.choice.mean)} of the ${counted(broken.n, 'prompt')} that the ablation broke.`,
    verdicts && wrong > 0 && `A rival is named in ${verdicts.rival} of its ${counted(wrong, 'wrong output')}.`,
    (failure === 'lost' || failure === 'both') && metric !== 'choice' && !row.kept && againstControls(finding),
  ]
    .filter(Boolean)
    .join(' ');
}
