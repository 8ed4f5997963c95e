// From rows on the device to their places in a reading.
import type { KeyReduction, Reading, Tap } from '@locos/core';
import type { DeviceArray, Memory, TappedQueries } from '../backend/contract';
import type { Network } from '../network/network';
import type { Downloads } from './downloads';

export interface Pending<T extends Tap> {
  tap: T;
  reading: Reading;
}

/** The steps of a tap whose positions are among those of some rows of keys. */
export interface ChosenSteps {
  steps: number[];
  view: TappedQueries;
  /** Their rows, in the order of the steps. */
  pick(rows: DeviceArray): DeviceArray;
}

export function stepsIn(memory: Memory, tap: Tap, view: TappedQueries): ChosenSteps {
  const steps = [...tap.positions.keys()].filter((step) => view.positions.includes(tap.positions[step]));
  const positions = steps.map((step) => tap.positions[step]);
  function pick(rows: DeviceArray): DeviceArray {
    if (String(positions) === String(view.positions)) return rows;
    const size = rows.length / view.positions.length;
    const places = positions.map((position) => view.positions.indexOf(position));
    return memory.concat(places.map((place) => rows.subarray(place * size, (place + 1) * size)));
  }
  return { steps, view: { ...view, positions }, pick };
}

/** Adds `sign` times a row for each of some steps to a reading, or their share of its mean. */
export function deliverRows(
  { memory }: Network,
  downloads: Downloads,
  { tap, reading, layer, steps }: Pending<Tap> & { layer: number; steps: number[] },
  rows: DeviceArray,
  sign = 1,
): void {
  const width = reading.shape.heads * reading.shape.width;
  const isMean = 'mean' in tap && tap.mean;
  const factor = isMean ? sign / tap.positions.length : sign;
  downloads.add(isMean ? memory.sumRows([rows], width) : rows, (values) => {
    for (const [row, step] of (isMean ? [0] : steps).entries()) {
      const start = reading.offset(step, { layer, head: 0 });
      for (let at = 0; at < width; at++) reading.values[start + at] += factor * values[row * width + at];
    }
  });
}

/** Reduces rows of keys on the device, and puts what is left into a reading. */
export function deliverKeys(
  network: Network,
  downloads: Downloads,
  { tap, reading }: Pending<Tap & { keys: KeyReduction }>,
  { steps, view }: ChosenSteps,
  rows: DeviceArray,
): void {
  const { layer } = view;
  const reduced = network.attention.reduce(rows, view, tap.keys, reading.shape.width);
  if ('mean' in tap && tap.mean) {
    deliverRows(network, downloads, { tap, reading, layer, steps }, reduced);
    return;
  }
  const count = reading.shape.heads * reading.shape.width;
  downloads.add(reduced, (values) => {
    let at = 0;
    for (const target of tap.keys.kind === 'top' ? [reading.values, reading.positions] : [reading.values]) {
      for (const step of steps) {
        target.set(values.subarray(at, at + count), reading.offset(step, { layer, head: 0 }));
        at += count;
      }
    }
  });
}
