import { type AttendedBlock, HIDDEN, type Scratch } from '@locos/host';
import type { AttentionShape } from '@locos/transformer';
import { type Tensor, tensor } from '../native/tensor';
import type { HalfBlock } from './cache';

/** What to add to a block's scores: [kvHeads, keys, queries], or one such matrix for all KV heads where no head is blocked. */
export function maskOf(
  scratch: Scratch,
  { heads, kvHeads }: AttentionShape,
  { block, visible, blocked = [] }: AttendedBlock<HalfBlock>,
  rows: number,
  queries: number,
): Tensor {
  const group = heads / kvHeads;
  const [planes, size] = [blocked.length > 0 ? kvHeads : 1, block.length * queries];
  const mask = scratch.take(planes * size).fill(HIDDEN, 0, size);
  // The rows that see a key are consecutive, and move on as the key does.
  let [first, end] = [0, rows];
  if (visible) end = 0;
  for (let key = 0; key < block.capacity; key++) {
    while (visible && end < rows && visible[end][0] <= key) end++;
    while (visible && first < end && visible[first][1] <= key) first++;
    for (let at = key * queries; at < key * queries + group * rows; at += rows) mask.fill(0, at + first, at + end);
  }
  for (let plane = 1; plane < planes; plane++) mask.copyWithin(plane * size, 0, size);
  for (const {
    heads: chosen,
    rows: [from, to],
  } of blocked) {
    for (const head of chosen) {
      const start = Math.floor(head / group) * size + (head % group) * rows;
      for (let at = start + from * queries; at < start + to * queries; at += queries) mask.fill(HIDDEN, at, at + rows);
    }
  }
  return tensor(mask, [planes, block.length, queries]);
}
