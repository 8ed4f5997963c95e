import { type GradientTap, groupBy, hashOf, type KeyReduction } from '@locos/core';
import type { DeviceArray } from '../backend/contract';
import type { Lasting } from '../backend/pool';
import type { Network } from '../network/network';
import { backward, type Observer } from './backward';
import type { AttentionRows } from './backward-attention';
import { type Pass, type PassSettings, passFor } from './backward-pass';
import { Downloads } from './downloads';
import type { Sequence } from './sequence';
import { deliverKeys, deliverRows, type Pending, stepsIn } from './tap-rows';

const EVERY_KEY: KeyReduction = { kind: 'sum', groups: [[[0, Infinity]]] };

function observerOf({ network, downloads, positions: [from, end] }: Pass, pending: Pending<GradientTap>[]): Observer {
  const { attention, memory } = network;

  async function showAttention(
    { tap, reading }: Pending<GradientTap>,
    { view, dz, plain, hiding = plain }: AttentionRows,
  ): Promise<void> {
    const chosen = stepsIn(memory, tap, view);
    if (chosen.steps.length === 0) return;
    if (tap.site === 'effect') {
      const total = (rows: DeviceArray): DeviceArray => attention.reduce(chosen.pick(rows), chosen.view, EVERY_KEY, 1);
      const into = { tap, reading, layer: view.layer, steps: chosen.steps };
      deliverRows(network, downloads, into, total(plain.contributions));
      deliverRows(network, downloads, into, total(hiding.contributions), -1);
    } else if ('keys' in tap) {
      const rows =
        tap.site === 'keyEffect'
          ? attention.softmaxBack(plain.pattern, plain.contributions, view, true)
          : await attention.contributions(undefined, dz, view);
      deliverKeys(network, downloads, { tap, reading }, chosen, chosen.pick(rows));
    }
  }

  return {
    activations(site, layer, rows) {
      const width = rows.length / (end - from);
      for (const one of pending.filter(({ tap }) => tap.site === site)) {
        const { positions } = one.tap;
        const steps = [...positions.keys()].filter((step) => positions[step] < end);
        const parts = steps.map((step) =>
          rows.subarray((positions[step] - from) * width, (positions[step] - from + 1) * width),
        );
        deliverRows(network, downloads, { ...one, layer, steps }, memory.concat(parts));
      }
    },
    async attention(rows) {
      for (const one of pending) await showAttention(one, rows);
    },
  };
}

async function runPass(
  network: Network,
  sequence: Sequence,
  settings: PassSettings,
  pending: Pending<GradientTap>[],
  positionsAtOnce: number,
): Promise<void> {
  const { memory, pool } = network;
  const { tokens, interventions = [] } = sequence.job.request;
  const [from, end] = settings.positions;
  const before = sequence.cache
    .filter(({ start }) => start < from)
    .map((range) => ({ ...range, end: Math.min(range.end, from) }));
  const owned: Lasting[] = [];
  using cleanup = new DisposableStack();
  cleanup.use(pool.own(() => owned));
  cleanup.defer(() => {
    for (const part of owned) pool.free(part);
  });
  await memory.work(async (recycle) => {
    const pass: Pass = {
      ...settings,
      network,
      interventions,
      cache: [...before, { blocks: [], start: from, end }],
      downloads: new Downloads(memory, recycle),
      held: new Set(),
      own(part) {
        owned.push(...pool.add([part]));
        return part;
      },
    };
    const said = tokens.concat(sequence.steps.map(({ token }) => token));
    await backward(pass, said.slice(from, end), positionsAtOnce, observerOf(pass, pending));
    await pass.downloads.finish();
  });
}

/** Fills the readings of gradient taps, with one pass for all that can share it. */
export async function readGradients(
  network: Network,
  sequence: Sequence,
  pending: Pending<GradientTap>[],
  positionsAtOnce: number,
): Promise<void> {
  const unmoved = ({ tap }: Pending<GradientTap>): string => hashOf({ ...passFor(tap), hide: undefined });
  for (const alike of groupBy(
    pending.filter(({ tap }) => tap.positions.length > 0),
    unmoved,
  )) {
    // A pass hides one set of keys. Taps that hide none can go with any.
    const [effects, others] = [true, false].map((hides) =>
      alike.filter(({ tap }) => (tap.site === 'effect') === hides),
    );
    const [first = [], ...rest] = groupBy(effects, ({ tap }) => hashOf(passFor(tap).hide));
    for (const together of [[...first, ...others], ...rest]) {
      const settings = passFor(together[0].tap);
      if (settings.positions[0] < settings.positions[1])
        await runPass(network, sequence, settings, together, positionsAtOnce);
    }
  }
}
