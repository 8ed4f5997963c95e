import { unique } from '@locos/core';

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

/** BABILong's rule: of the task's labels that the question does not name, the text names the target and no other. */
export function namesOnlyTarget(
  { task, target, question }: { task: string; target: string; question: string },
  text: string,
  holds: (text: string, label: string) => boolean,
): boolean {
  const plain = target.toLowerCase().replace(/\.$/, '');
  // qa8's target lists all that someone carries.
  const wanted = task === 'qa8' ? plain.split(/, ?/) : [plain];
  const named = unique([...(LABELS[task] ?? []), ...wanted]).filter(
    (label) => holds(text, label) && !holds(question, label),
  );
  return named.length === wanted.length && wanted.every((label) => named.includes(label));
}
