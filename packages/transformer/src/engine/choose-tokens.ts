import { chunks, concatRows, getOrCreate, groupBy, range, type Step, UserError } from '@locos/core';
import type { Network } from '../network/network';
import { rowAt, type Segment } from './segment';
import type { Sequence } from './sequence';

/** A row of logits is as large as the vocabulary. */
const ROWS_AT_ONCE = 64;

interface Choice {
  sequence: Sequence;
  segment: Segment;
  position: number;
}

/** Gives each sequence the steps that its computed positions allow. A row that sequences share is computed once. */
export async function chooseTokens(network: Network, sequences: Sequence[]): Promise<void> {
  const { hidden: width, vocabulary } = network.architecture;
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
    const hidden = chunk.map(([{ segment, position }]) =>
      rowAt(segment.run, segment.output as Float32Array, position, width),
    );
    const { logits, logSumExp } = await network.predict({ hidden: concatRows(hidden) });
    chunk.forEach((readers, index) => {
      const row = logits.subarray(index * vocabulary, (index + 1) * vocabulary);
      for (const { sequence, position } of readers) {
        const token = sequence.choose(position, row);
        const logProb = row[token] - logSumExp[index];
        if (!Number.isFinite(logProb)) {
          throw new UserError("The model's logits are not finite. Check the checkpoint for NaN or infinite weights.");
        }
        const step = { position, token, logProb, logits: sequence.job.request.logits?.map((id) => row[id]) ?? [] };
        getOrCreate(proposals, sequence, () => [])[position - sequence.position] = step;
      }
    });
  }
  for (const [sequence, steps] of proposals) sequence.accept(steps);
}
