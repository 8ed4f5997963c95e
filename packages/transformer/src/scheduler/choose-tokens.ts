import { groupBy, range, type Step } from '@locos/core';
import { chunks } from '@locos/core/internal';
import type { DeviceArray } from '../backend/contract';
import type { Network } from '../network/network';
import { isSoundLogit, overflowed } from './overflow';
import { rowsAt, type Segment } from './segment';
import type { Sequence } from './sequence';

/** The rows of logits that exist at once. Each is as large as the vocabulary. */
const ROWS_AT_ONCE = 64;

interface Choice {
  sequence: Sequence;
  segment: Segment;
  position: number;
}

/** The step of each choice. The choices of one list read the same row of logits. */
async function stepsOf({ architecture, memory, predict }: Network, rows: Choice[][]): Promise<[Sequence, Step][]> {
  const { hidden: width, vocabulary } = architecture;
  const hidden = rows.map(([{ segment, position }]) =>
    rowsAt(segment.chunk, segment.output as DeviceArray, position, width),
  );
  const { logits, ...summary } = await predict({ hidden: memory.concat(hidden) });
  const [best, logSumExp] = [await memory.download(summary.best), await memory.download(summary.logSumExp)];

  const chosen: (Choice & { row: number; token: number; wanted: readonly number[] })[] = [];
  for (const [row, readers] of rows.entries()) {
    const whole = (): Promise<Float32Array> =>
      memory.download(logits.subarray(row * vocabulary, (row + 1) * vocabulary));
    for (const choice of readers) {
      const { sequence, position } = choice;
      const token = await sequence.choose(position, best[row], whole);
      chosen.push({ ...choice, row, token, wanted: sequence.job.request.logits ?? [] });
    }
  }
  const indices = chosen.flatMap(({ row, token, wanted }) => [token].concat(wanted).map((id) => row * vocabulary + id));
  const picked = await memory.pick(logits, indices);
  let at = 0;
  return chosen.map(({ sequence, position, row, token, wanted }) => {
    const [own, ...others] = picked.subarray(at, at + 1 + wanted.length);
    at += 1 + wanted.length;
    if (!(isSoundLogit(logSumExp[row]) && isSoundLogit(own) && others.every(isSoundLogit))) throw overflowed('logits');
    return [sequence, { position, token, logProb: own - logSumExp[row], logits: others }];
  });
}

/** Gives each sequence the steps that its computed positions allow. A row that sequences share is computed once. */
export async function chooseTokens(network: Network, sequences: Sequence[]): Promise<void> {
  const choices = sequences.flatMap((sequence): Choice[] =>
    range(sequence.position, sequence.computedEnd).map((position) => ({
      sequence,
      segment: sequence.segmentAt(position),
      position,
    })),
  );
  const rows = groupBy(choices, ({ segment }) => segment).flatMap((list) => groupBy(list, ({ position }) => position));
  const proposals = new Map<Sequence, Step[]>();
  for (const chunk of chunks(rows, ROWS_AT_ONCE)) {
    for (const [sequence, step] of await network.memory.work(() => stepsOf(network, chunk))) {
      proposals.getOrInsertComputed(sequence, () => [])[step.position - sequence.position] = step;
    }
  }
  for (const [sequence, steps] of proposals) sequence.accept(steps);
}
