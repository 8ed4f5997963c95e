import {
  allHeads,
  answerStart,
  contributionTap,
  defineScorer,
  type HeadMatrix,
  type Intervention,
  mapHeads,
  mapOutcomes,
  meanOverSteps,
  type Outcome,
  type Request,
  range,
  type Scorer,
  type ScoringContext,
  type Span,
  type Trial,
  z,
} from '@locos/core';
import { largest, unique } from '@locos/core/internal';

/** Below this, the chance of every other token is lost in fp32's rounding. */
const LEAST_DOUBT = 1e-6;

const optionsSchema = z.strictObject({
  readers: z.coerce.number().int().min(1).default(24).describe('how many heads are tried for attending to the needle'),
  writers: z.coerce.number().int().min(0).default(16).describe('how many for writing the answer from it'),
});
type Options = z.infer<typeof optionsSchema>;

const needleEnd = ({ spans }: Trial): number => largest(spans.evidence.map(([, end]) => end));

/** Where the first question after the needle starts. */
const questionStart = (trial: Trial): number | undefined =>
  trial.spans.question?.find(([start]) => start >= needleEnd(trial))?.[0];

function best(matrix: HeadMatrix, count: number): number[] {
  return range(0, matrix.length)
    .sort((a, b) => matrix[b] - matrix[a])
    .slice(0, count);
}

/** The places of the heads worth trying. `tokens` end where `answer` is chosen. */
async function screen(
  { trial, model, options }: ScoringContext<Options>,
  { tokens, from, answer }: { tokens: number[]; from: number; answer: number },
): Promise<number[]> {
  const positions = range(from, tokens.length);
  const keys = { kind: 'sum' as const, groups: [trial.spans.evidence] };
  const [[attention, written]] = await mapOutcomes(
    model,
    [{ tokens, watch: { sites: ['pattern', 'contribution'], from } }],
    ({ read }) =>
      read([
        { site: 'pattern', positions, keys },
        contributionTap({ answerSteps: [{ position: tokens.length - 1, token: answer }], model }, keys),
      ]),
  );
  const peaks = mapHeads(model.shape, (head) => largest(positions.map((_, step) => attention.value(step, head))));
  return unique([...best(peaks, options.readers), ...best(meanOverSteps(written), options.writers)]);
}

function logOdds({ steps: [{ logProb }] }: Outcome): number {
  return logProb - Math.log(Math.max(LEAST_DOUBT, -Math.expm1(logProb)));
}

/** Unlike a direct contribution, this also finds the heads that read the needle for later heads to act on. */
export function knockout(): Scorer<Options> {
  return defineScorer({
    name: 'knockout',
    description:
      'What the answer loses when the needle is hidden from one head, for the heads that pass a cheap screen',
    revision: 2,
    options: optionsSchema,
    // Over the question: two plain passes, and for each head one through about half of the layers.
    passes: ({ layers, heads }, { trial, options: { readers, writers } }) =>
      (2 + Math.min(layers * heads, readers + writers) / 2) *
      (1 - (questionStart(trial) ?? trial.tokens.length - 1) / trial.tokens.length),
    async probe(context) {
      const { trial, steps, answerSteps, model } = context;
      const { evidence } = trial.spans;
      const written = answerSteps.map(({ token }) => token);
      const { position, token: answer } = answerSteps[answerStart(written, model.tokenizer)];
      const tokens = trial.tokens.concat(steps.filter((step) => step.position < position).map(({ token }) => token));
      // Only the positions from here on are computed again for each head.
      const from = questionStart(trial) ?? position;
      if (from < needleEnd(trial)) return null;

      const survivors = await screen(context, { tokens, from, answer });
      const heads = allHeads(model.shape);
      const plain: Request = { tokens, continuation: { kind: 'forced', tokens: [answer] } };
      const blocked = survivors.map((place): Request => {
        const { layer, head } = heads[place];
        const hide = (block: Span): Intervention => ({ site: 'scores', layer, heads: [head], from, block });
        return { ...plain, interventions: evidence.map(hide) };
      });
      const [before, ...after] = await mapOutcomes(model, [plain, ...blocked], logOdds);
      const scores = new Float32Array(heads.length);
      for (const [index, place] of survivors.entries()) scores[place] = before - after[index];
      return scores;
    },
  });
}
