import {
  allHeads,
  type Head,
  type HeadScore,
  hashOf,
  type Model,
  type ModelShape,
  mapHeads,
  range,
  shuffled,
  sum,
} from '@locos/core';
import { hashBits, headsOfGroup, smallest } from '@locos/core/internal';
import type { UnitKey, UnitStore } from '@locos/runner/internal';
import { ascend, gatesOf, throughThreshold } from './gates';
import { holdCaches, type TrainingPrompt } from './training-prompts';

/** Part of the key of stored steps: raise it whenever they would come out otherwise. */
const REVISION = 1;
const STEPS_BETWEEN_SAVES = 10;
/** The least and the most of the gates that a step opens. */
const OPEN = [1 / 32, 1 / 2];

export interface Learning {
  prompts: TrainingPrompt[];
  steps: number;
  seed: number;
  store: UnitStore;
  /** Bytes for the prompts' caches. */
  room: number;
  signal?: AbortSignal;
  onProgress(stage: string, done: number, total: number): void;
}

/** The KV groups that can stream. A sliding-window layer holds little cache, and is left alone. */
export function streamableGroups({ layers, kvHeads, windows }: ModelShape): Head[] {
  return allHeads({ layers, heads: kvHeads }).filter(({ layer }) => windows[layer] === null);
}

/** A score for every query head: that of its group, or the lowest of all where it cannot stream. */
export function scoresByHead(shape: ModelShape, groupScores: readonly number[]): HeadScore[] {
  const lowest = smallest(groupScores) - 1;
  const scores = allHeads(shape).map((head) => ({ ...head, score: lowest }));
  for (const [place, group] of streamableGroups(shape).entries())
    for (const { layer, head } of headsOfGroup(group, shape))
      scores[layer * shape.heads + head].score = groupScores[place];
  return scores;
}

/**
 * Scores whose top groups keep the gold answers likely, however many are kept. Each step draws how many gates are open,
 * and takes one backward pass over one prompt. It goes on from the last step that the store holds.
 */
export async function learnGates(
  model: Model,
  { prompts, steps, seed, store, room, signal, onProgress }: Learning,
): Promise<HeadScore[]> {
  const { shape } = model;
  const groups = streamableGroups(shape).map((group) => headsOfGroup(group, shape));
  const digest = hashOf(
    REVISION,
    seed,
    prompts.map((prompt) => hashOf(prompt)),
  );
  const keyAt = (step: number): UnitKey => ['gates', digest, String(step)];
  let [done, state]: [number, Float32Array | undefined] = [steps + 1, undefined];
  while (!state && --done > 0) state = (await store.read(keyAt(done)))?.values;
  state ??= new Float32Array(3 * groups.length);
  const view = state.subarray(0, groups.length);
  if (done === steps) return scoresByHead(shape, [...view]);

  const outcomeOf = await holdCaches(model, prompts, {
    room,
    signal,
    onProgress: (...counts) => onProgress('prefill', ...counts),
  });
  const schedule = range(0, Math.ceil(steps / prompts.length))
    .flatMap((round) => shuffled(prompts, seed, round))
    .slice(done, steps);
  const rowsOf = ({ tap }: TrainingPrompt): number => tap.positions.length;
  const total = sum(schedule.map(rowsOf));
  let rows = 0;
  for (const prompt of schedule) {
    signal?.throwIfAborted();
    onProgress('learn gates', rows, total);
    const draw = hashBits(32, seed, done) / 2 ** 32;
    const gates = gatesOf([...view], groups.length * OPEN[0] * (OPEN[1] / OPEN[0]) ** draw);
    const share = mapHeads(shape, () => 0);
    for (const [group, heads] of groups.entries())
      for (const { layer, head } of heads) share[layer * shape.heads + head] = 1 - gates[group];

    const [effects] = await (await outcomeOf(prompt)).read([{ ...prompt.tap, share }]);
    const effectOf = (head: Head): number => sum(range(0, rowsOf(prompt)).map((step) => effects.value(step, head)));
    ascend(
      state,
      throughThreshold(
        gates,
        groups.map((heads) => sum(heads.map(effectOf))),
      ),
      ++done,
    );
    if (done % STEPS_BETWEEN_SAVES === 0 || done === steps) await store.write(keyAt(done), {}, state);
    rows += rowsOf(prompt);
  }
  onProgress('learn gates', total, total);
  return scoresByHead(shape, [...view]);
}
