// One backward pass: from a target's logits down through the layers, over the rows from a position on.
import { range } from '@locos/core';
import { chunks, concatRows, unique } from '@locos/core/internal';
import type { DeviceArray } from '../backend/contract';
import { type AttentionRows, attentionBack } from './backward-attention';
import { type Pass, tidy } from './backward-pass';
import { record } from './backward-record';
import { predictionsOf, slopesOf } from './backward-target';
import { replacementsOf } from './interventions';

/** The rows of logits that exist at once. Each is as large as the vocabulary. */
const LOGIT_ROWS = 64;

/** Is shown the gradients as the pass comes to them, for all of its rows. */
export interface Observer {
  activations(site: 'qGradient' | 'zGradient' | 'residGradient', layer: number, rows: DeviceArray): void;
  attention(rows: AttentionRows): Promise<void>;
}

/** The gradient at the last layer's output. */
async function fromTarget(pass: Pass, hidden: DeviceArray, zeros: DeviceArray): Promise<DeviceArray> {
  const {
    network,
    target,
    positions: [from, end],
  } = pass;
  const { memory, predict } = network;
  const { hidden: width, vocabulary } = network.architecture;
  const rowOf = (rows: DeviceArray, row: number): DeviceArray => rows.subarray(row * width, (row + 1) * width);
  const predicting = unique(predictionsOf(target).map(({ position }) => position)).filter(
    (position) => position >= from,
  );
  const gradients = new Map<number, DeviceArray>();
  for (const positions of chunks(predicting, LOGIT_ROWS)) {
    const tape = await predict.record({
      hidden: memory.concat(positions.map((position) => rowOf(hidden, position - from))),
    });
    const logits = await memory.download(tape.outputs.logits);
    const slopes = positions.map((position, row) =>
      slopesOf(target, position, logits.subarray(row * vocabulary, (row + 1) * vocabulary)),
    );
    const { hidden: rows } = await tape.back({ logits: pass.own(memory.upload(concatRows(slopes))) });
    for (const [row, position] of positions.entries()) gradients.set(position, rowOf(rows, row));
    await tidy(pass, hidden, ...gradients.values());
  }
  return memory.concat(range(from, end).map((position) => gradients.get(position) ?? rowOf(zeros, 0)));
}

/** `tokens` are those at the pass's positions. */
export async function backward(
  pass: Pass,
  tokens: number[],
  positionsAtOnce: number,
  observer: Observer,
): Promise<void> {
  const { network, interventions, positions, downloads, held } = pass;
  const { memory, reverse } = network;
  const { hidden: width, headDim } = network.architecture;
  const zeros = pass.own(memory.upload(new Float32Array(Math.max(width, headDim))));

  /** Shows a gradient, and then stops it where an intervention replaced the value. */
  async function reach(site: 'q' | 'z', layer: number, rows: DeviceArray): Promise<void> {
    observer.activations(`${site}Gradient`, layer, rows);
    for (const copies of replacementsOf(network, interventions, site, layer, rows, positions[0])) {
      await downloads.finish();
      memory.overwrite(copies.map((copy) => ({ ...copy, from: zeros, fromStride: 0 })));
    }
  }

  const { tapes, hidden } = await record(pass, tokens);
  let resid = await fromTarget(pass, hidden, zeros);
  for (const [layer, { project, rotate, finish }] of [...tapes.entries()].reverse()) {
    observer.activations('residGradient', layer, resid);
    const { hidden: around, z } = await finish.back({ resid });
    held.add(around);
    await reach('z', layer, z);
    const attended = await attentionBack(pass, layer, [rotate.outputs.queries, z], {
      positionsAtOnce,
      show: observer.attention,
    });
    const { queries } = await rotate.back({ queries: attended.queries });
    await reach('q', layer, queries);
    if (layer === 0) return;
    const { hidden: byKeys, queryInput: byQueries } = await project.back({ ...attended, queries });
    resid = await reverse.add(await reverse.add(around, byKeys, width), byQueries, width);
    held.delete(around);
    await tidy(pass, resid);
  }
}
