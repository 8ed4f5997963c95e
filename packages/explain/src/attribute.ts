import {
  allHeads,
  contributionTap,
  type Head,
  type HeadScore,
  type KeyReduction,
  type Model,
  mean,
  type Outcome,
  positionsOf,
  type Reading,
  type Shading,
  type Step,
  type Tap,
} from '@locos/core';
import type { Prompt } from './prompt';

function tapOf(kind: keyof Shading, model: Model, steps: Step[], keys: KeyReduction): Tap {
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
