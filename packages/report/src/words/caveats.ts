// What a reader must know before believing the opening sentence.
import { metricOf } from '@locos/core/internal';
import { type Finding, showsLoss, testOf } from '../study/finding';
import { type Sweep, sourceOf } from '../study/sweeps';

/** Whether the model keeps more than half of its score with the needle taken out. */
export function doesWithoutNeedle({ unablated, noNeedle, metric }: Sweep): boolean {
  const share = metricOf(metric).isShare ? metric : 'accuracy';
  const [before, after] = [unablated, noNeedle].map((row) => row?.metrics[share]?.mean ?? 0);
  return before > 0 && after > before / 2;
}

export function needleCaveat(sweep: Sweep): string | undefined {
  if (!sweep.noNeedle || !doesWithoutNeedle(sweep)) return undefined;
  const metric = metricOf(sweep.metric).isShare ? sweep.metric : 'accuracy';
  const { label, format } = metricOf(metric);
  const [before, after] = [sweep.unablated, sweep.noNeedle].map(({ metrics }) => metrics[metric].mean);
  return `The needle was ${after < before ? 'mostly ' : ''}not needed: without it, ${label} is still ${format(after)}. So these prompts do not test retrieval from it.`;
}

function originCaveats({ row }: Finding, sweep: Sweep): string[] {
  const source = sourceOf(sweep, row.heads);
  if (!source) return [];
  const { heldOut, foreignModel } = source;
  return [
    ...(foreignModel === undefined ? [] : [`These heads were found in another model, ${foreignModel}.`]),
    ...(heldOut === false ? ['The heads were found on some of these needles, so this is no held-out test.'] : []),
    ...(heldOut === null
      ? ['It is not known which needles the heads were found on, so this may be no held-out test.']
      : []),
  ];
}

/** Where the heads do no clear harm at the k that has controls: a k without them at which they do. */
export function uncontrolledK({ verdict, controls }: Finding, { points, lead, metric }: Sweep): number | undefined {
  if (verdict !== 'no-loss' || controls.length === 0) return undefined;
  const isControlled = (k: number): boolean => points.some((other) => other.isControl && other.k === k);
  return points.find(
    ({ name, k, rows: [row] }) => name === lead && !isControlled(k) && showsLoss(testOf(row, 'none', metric)),
  )?.k;
}

export function caveatsOf(finding: Finding, sweep: Sweep): string[] {
  const k = uncontrolledK(finding, sweep);
  return [
    needleCaveat(sweep) ?? [],
    originCaveats(finding, sweep),
    k === undefined ? [] : `The loss is significant at k = ${k}, where no control was run.`,
  ].flat();
}
