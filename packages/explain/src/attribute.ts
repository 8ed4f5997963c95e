import {
  allHeads,
  contributionTap,
  type Head,
  type HeadScore,
  type KeyReduction,
  MOST_GRADIENT_POSITIONS,
  type Model,
  mean,
  type Outcome,
  positionsOf,
  type Reading,
  range,
  type Shading,
  type Step,
  type Tap,
} from '@locos/core';
import type { Prompt } from './prompt';

function tapOf(kind: 'contribution' | 'attention', model: Model, steps: Step[], keys: KeyReduction): Tap {
  if (kind === 'attention') return { site: 'pattern', positions: positionsOf(steps), keys };
  return contributionTap({ answerSteps: steps, model }, keys);
}

/** Each head's contribution from the context, and its attention to it, averaged over the answer's tokens. */
export async function scoreHeads(
  model: Model,
  { spans }: Prompt,
  { steps, read }: Outcome,
): Promise<(HeadScore & { attention: number })[]> {
  const keys: KeyReduction = { kind: 'sum', groups: [spans.evidence] };
  const readings = await read([tapOf('contribution', model, steps, keys), tapOf('attention', model, steps, keys)]);
  return allHeads(model.shape).map((head) => {
    const [score, attention] = readings.map((reading) => mean(steps.map((_, step) => reading.value(step, head))));
    return { ...head, score, attention };
  });
}

function addHead(into: Float32Array, weight: number, reading: Reading, head: Head, pieces: Prompt['pieces']): void {
  const row = reading.offset(0, head);
  for (let piece = 0; piece < pieces.length; piece++) {
    const [start, end] = pieces[piece].positions;
    for (let position = start; position < end; position++) into[piece] += weight * reading.values[row + position];
  }
}

/** The shading of all heads at each step, and of each chosen head over all steps. One step's rows exist at a time. */
export async function shadeTokens(
  model: Model,
  { pieces }: Prompt,
  { steps, read }: Outcome,
  chosen: Head[],
  onStep: (done: number) => void,
): Promise<{ bySteps: Shading[]; byHeads: Shading[] }> {
  const blank = (): Shading => ({
    contribution: new Float32Array(pieces.length),
    attention: new Float32Array(pieces.length),
  });
  const every = allHeads(model.shape);
  const [bySteps, byHeads] = [steps.map(blank), chosen.map(blank)];
  for (const [index, step] of steps.entries()) {
    onStep(index);
    for (const kind of ['contribution', 'attention'] as const) {
      const [reading] = await read([tapOf(kind, model, [step], { kind: 'whole' })]);
      const weight = kind === 'attention' ? 1 / every.length : 1;
      for (const head of every) addHead(bySteps[index][kind], weight, reading, head, pieces);
      for (const [place, head] of chosen.entries())
        addHead(byHeads[place][kind], 1 / steps.length, reading, head, pieces);
    }
  }
  return { bySteps, byHeads };
}

/** Each token's total effect on the answer, through all heads and through each chosen one, from one backward pass. */
export async function shadeByEffect(
  model: Model,
  { pieces }: Prompt,
  { steps, read }: Outcome,
  chosen: Head[],
): Promise<{ ofAll: Float32Array; byHeads: Float32Array[] }> {
  // Everything after the context can read it. Of a very long question and answer, only the end is gone back through.
  const end = steps[steps.length - 1].position + 1;
  const positions = range(Math.max(pieces[pieces.length - 1].positions[1], end - MOST_GRADIENT_POSITIONS), end);
  const [reading] = await read([
    { site: 'keyEffect', target: { kind: 'logProb', steps }, positions, keys: { kind: 'whole' }, mean: true },
  ]);
  function shade(heads: Head[]): Float32Array {
    const effects = new Float32Array(pieces.length);
    for (const head of heads) addHead(effects, positions.length, reading, head, pieces);
    return effects;
  }
  return { ofAll: shade(allHeads(model.shape)), byHeads: chosen.map((head) => shade([head])) };
}
