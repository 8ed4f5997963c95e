import { type Benchmark, defineBenchmark, groupBy, hashOf, type Item, type Judgement, z } from '@locos/core';
import { takeSide } from '@locos/haystack';
import { askingOptions, balanceGroups, poseQuestion } from '@locos/haystack/internal';
import { commitsTo, readReply, rightOrNot } from '@locos/metrics/internal';
import { type ControlQuestion, readControls } from './rows';

const TASK = 'Answer each question from what you know.';
/** Written by a language model, to be unlike the paper's questions: those are about large cities and one-digit numbers. */
const EXAMPLES = [
  { text: 'Which country is Tromsø in?', steps: 'Tromsø is a town in the north of Norway.', answer: 'Norway' },
  { text: 'Which metal has the symbol Fe?', steps: 'Fe is short for ferrum, Latin for iron.', answer: 'iron' },
  { text: 'Who painted The Night Watch?', steps: 'Rembrandt finished it in 1642.', answer: 'Rembrandt' },
  { text: 'What is (12 - 5) * 3?', steps: '12 - 5 is 7, and 7 * 3 is 21.', answer: '21' },
];

const optionsSchema = z.strictObject(askingOptions({ reasoning: false }));
export type ControlsOptions = z.infer<typeof optionsSchema>;

function toItem({ question, answers, source }: ControlQuestion, index: number, options: ControlsOptions): Item {
  return {
    id: `${source}_${index}`,
    cluster: hashOf(question.toLowerCase().replace(/\s+|[?.]$/g, '')),
    group: source,
    ...poseQuestion({ task: TASK, text: question, examples: EXAMPLES }, options),
    spans: { evidence: [], question: [[0, question.length]] },
    answers,
  };
}

function judge(item: Item, output: string): Judgement {
  const { answer, question, metrics } = readReply(item, output);
  // A model may write the sum out before its result.
  const result = answer.slice(answer.lastIndexOf('=') + 1);
  const passed = commitsTo(item.answers, { answer: result, question });
  // The usual normal form drops a minus sign, and would take -6 for 6.
  const wrongNumber = !passed && /^-?\d+$/.test(item.answers[0]);
  return rightOrNot(passed, {
    paperAccuracy: Number(answer.toLowerCase() === item.answers[0].toLowerCase()),
    exactMatch: wrongNumber ? 0 : metrics.exactMatch,
    f1: wrongNumber ? 0 : metrics.f1,
  });
}

export function controls(): Benchmark<ControlsOptions> {
  return defineBenchmark({
    name: 'controls',
    description: 'Facts and sums with no context, which a model that only lost retrieval can still answer',
    revision: 2,
    options: optionsSchema,
    role: 'control',
    gridded: false,
    usedWhole: true,
    async load(settings, options) {
      const items = groupBy(await readControls(settings), ({ source }) => source).flatMap((questions) =>
        questions.map((question, index) => toItem(question, index, options)),
      );
      return balanceGroups(takeSide(items, settings.side), settings.seed);
    },
    judge,
  });
}
