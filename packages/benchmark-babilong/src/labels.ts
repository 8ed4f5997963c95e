import { unique } from '@locos/core/internal';
import { findMentions, findPhrase } from '@locos/metrics/internal';

const ROOMS = ['bathroom', 'bedroom', 'garden', 'hallway', 'kitchen', 'office'];
const THINGS = ['apple', 'football', 'milk'];
const YES_OR_NO = ['no', 'yes'];

/** Every answer that a task can have. */
const LABELS: Record<string, string[]> = {
  ...Object.fromEntries([1, 2, 3, 4, 11, 12, 13].map((task) => [`qa${task}`, ROOMS])),
  ...Object.fromEntries([6, 9, 17, 18].map((task) => [`qa${task}`, YES_OR_NO])),
  qa5: ['bill', 'fred', 'jeff', 'mary', ...THINGS],
  qa7: ['none', 'one', 'two', 'three'],
  qa8: [...THINGS, 'nothing'],
  qa10: [...YES_OR_NO, 'maybe'],
  qa14: ['bedroom', 'cinema', 'kitchen', 'office', 'park', 'school'],
  qa15: ['cat', 'mouse', 'sheep', 'wolf'],
  qa16: ['gray', 'green', 'white', 'yellow'],
  qa19: ['e,e', 'e,n', 'e,s', 'n,e', 'n,n', 'n,w', 's,e', 's,s', 's,w', 'w,n', 'w,s', 'w,w'],
  qa20: ['bedroom', 'bored', 'garden', 'hungry', 'kitchen', 'thirsty', 'tired'],
};

interface Asked {
  task: string;
  target: string;
  question: string;
}

function labelsOf({ task, target }: Asked): { wanted: string[]; all: string[] } {
  const plain = target.toLowerCase().replace(/\.$/, '');
  // qa8's target lists all that someone carries.
  const wanted = task === 'qa8' ? plain.split(/, ?/) : [plain];
  return { wanted, all: unique([...(LABELS[task] ?? []), ...wanted]) };
}

const areSame = (named: string[], wanted: string[]): boolean =>
  named.length === wanted.length && wanted.every((label) => named.includes(label));

/** BABILong's rule: of the task's labels that the question does not name, the text names the target and no other. */
export function namesOnlyTarget(asked: Asked, text: string): boolean {
  const { wanted, all } = labelsOf(asked);
  const [said, question] = [text.toLowerCase(), asked.question.toLowerCase()];
  return areSame(
    all.filter((label) => said.includes(label) && !question.includes(label)),
    wanted,
  );
}

/** The same, with labels read as every answer is: whole, and neither denied nor one of several. */
export function givesOnlyTarget(asked: Asked, text: string): boolean {
  const { wanted, all } = labelsOf(asked);
  const labels = all.filter((label) => !findPhrase(asked.question, label));
  const candidates = labels.map((label) => [label]);
  const named = findMentions(text, candidates, asked.question).filter(({ stance }) => stance !== 'denied');
  const commits = named.every(({ stance }) => stance === 'given' || (stance === 'listed' && wanted.length > 1));
  return commits && areSame(unique(named.map(({ candidate }) => labels[candidate])), wanted);
}
