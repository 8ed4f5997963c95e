import {
  defineScorer,
  type HeadMatrix,
  mapOutcomes,
  meanOverSteps,
  range,
  type Scorer,
  type ScoringContext,
  type Span,
  type Trial,
  UserError,
  z,
} from '@locos/core';
import { addInto } from '@locos/core/internal';
import { massOn } from './needle-mass';

const optionsSchema = z.strictObject({
  baseline: z
    .enum(['null-question', 'none'])
    .default('null-question')
    .describe('what is taken off: null-question or none'),
});

function questionOf({ id, spans }: Trial): Span {
  const [question] = spans.question ?? [];
  if (question && spans.evidence.every(([, end]) => end <= question[0])) return question;
  throw new UserError(`qrhead needs a question after the needle, and trial ${id} marks none. Give it a question_span.`);
}

/** The same mass, with "N/A" in place of the question. Only those few tokens are computed. */
async function nullQuestionMass({ trial, model }: ScoringContext): Promise<HeadMatrix> {
  const [from] = questionOf(trial);
  const space = /^\s*/.exec(model.tokenizer.decode([trial.tokens[from]]))?.[0];
  const tokens = trial.tokens
    .slice(0, from)
    .concat((await model.tokenizer.encode(`${space}N/A`, { continues: true })).tokens);
  const [[mass]] = await mapOutcomes(model, [{ tokens, watch: { sites: ['pattern'], from } }], ({ read }) =>
    read([massOn(trial.spans.evidence, range(from, tokens.length))]),
  );
  return meanOverSteps(mass);
}

export function qrhead(): Scorer<z.infer<typeof optionsSchema>> {
  return defineScorer({
    name: 'qrhead',
    description: "Attention from the question's tokens to the needle, less that from an empty question (Zhang et al.)",
    options: optionsSchema,
    observe: {
      sites: ['pattern'],
      watchFrom: ({ trial }) => questionOf(trial)[0],
      taps: ({ trial }) => [massOn(trial.spans.evidence, range(...questionOf(trial)))],
      async reduce([mass], context) {
        const asked = meanOverSteps(mass);
        return context.options.baseline === 'none' ? asked : addInto(asked, await nullQuestionMass(context), -1);
      },
    },
  });
}
