import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFile } from '../../../tests/support/fixtures';
import { trials } from './index';

const load = (rows, side = 'all') =>
  trials().load({ data: scratchFile('t.json', JSON.stringify(rows)), side, seed: 1 }, {});
const text = (context, needle, question) => ({ context, needle, question, answer: 'x' });
const tokens = (tokens, needle) => ({ tokens, needle, answer: 'x' });
const STORY = 'Mira has 7 bees. Omar flies jets. Bo sings.';

test.each([
  ['one prompt', true, text(STORY, 'Mira has', 'Who?'), text(STORY, 'Bo sings', 'Who?')],
  ['one prompt, respelt', true, text(STORY, 'Mira', 'Who?'), text(STORY.replaceAll('.', ''), 'Bo', 'who')],
  ['a full stop', true, text(STORY, 'Bo sings.', 'A'), text('So Bo sings', 'Bo sings', 'B')],
  ['case, quotes and spacing', true, text('Zoë’s  bee', 'Zoë’s bee', 'A'), text("A ZOE\u0308'S-BEE", "ZOË'S-BEE", 'B')],
  ['overlapping needles', true, text(STORY, 'bees. Omar', 'A'), text(STORY, 'Omar flies', 'B')],
  ['a needle inside another', true, text(STORY, 'has 7', 'A'), text(`${STORY} End.`, 'Mira has 7 bees', 'B')],
  ['needles that only touch', false, text(STORY, 'Mira has 7 bees.', 'A'), text(STORY, 'Omar flies jets.', 'B')],
  ['needles at one place', false, text('So. Key 12.', 'Key 12.', 'A'), text('So. Key 13.', 'Key 13.', 'A')],
  ['the same tokens', true, tokens([1, 2, 3, 4], [0, 1]), tokens([1, 2, 3, 4], [2, 4])],
  ['the same tokens and no needle', true, tokens([1, 2], []), tokens([1, 2], [])],
  ['other tokens and no needle', false, tokens([1, 2], []), tokens([1, 3], [])],
  ['the same needle tokens', true, tokens([1, 5, 6, 2], [1, 3]), tokens([5, 6, 3], [0, 2])],
  ['one more token', true, tokens([1, 5, 6, 7, 2], [1, 4]), tokens([5, 6, 7, 9, 3], [0, 4])],
  ['another last token', false, tokens([1, 5, 6, 7, 8, 2], [1, 5]), tokens([1, 5, 6, 7, 9, 2], [1, 5])],
  ['overlapping ranges', true, tokens([1, 2, 3, 4, 8], [0, 3]), tokens([1, 2, 3, 4, 9], [2, 4])],
  ['overlapping ranges after the question', true, tokens([8, 1, 2, 3], [1, 3]), tokens([9, 9, 1, 2, 3], [3, 5])],
  ['ranges that only touch', false, tokens([1, 2, 3, 4, 8], [0, 2]), tokens([1, 2, 3, 4, 9], [2, 4])],
])('rows with %s are one cluster: %s', async (_, joined, a, b) => {
  for (const pair of [
    [a, b],
    [b, a],
  ]) {
    for (const given of [[], ['p'], ['p', 'q']]) {
      const [first, second] = await load(pair.map((row, index) => ({ ...row, cluster: given[index] })));
      expect(first.cluster === second.cluster).toBe(joined);
    }
  }
});

test('clusters are the chains of likeness, in any order of the rows, and each lies on one side', async () => {
  const word = (place) => `w${place}x`;
  const row = fc.record({
    story: fc.nat(3),
    start: fc.nat(11),
    size: fc.nat(2),
    question: fc.nat(9),
    cluster: fc.nat(30),
  });
  const alike = (a, b) =>
    a.cluster === b.cluster ||
    (a.story === b.story &&
      (a.question === b.question || (a.start <= b.start + b.size && b.start <= a.start + a.size)));
  const property = fc.asyncProperty(
    fc.array(row, { minLength: 2, maxLength: 12 }),
    fc.boolean(),
    async (plans, asText) => {
      const rows = plans.map(({ story, start, size, question, cluster }, id) => {
        const ids = Array.from({ length: 14 }, (_, place) => 100 * (story + 1) + place);
        const range = [start, start + size + 1];
        const prompt = asText
          ? text(
              ids.map(word).join(' '),
              ids
                .slice(...range)
                .map(word)
                .join(' '),
              word(question),
            )
          : tokens([...ids, question], range);
        return { ...prompt, id, cluster };
      });
      const chainOf = (plan) => {
        const chain = new Set([plan]);
        for (const member of chain) for (const other of plans) if (alike(member, other)) chain.add(other);
        return chain;
      };
      const items = await load(rows);
      expect(items.map((a) => items.map((b) => a.cluster === b.cluster))).toEqual(
        plans.map((a) => plans.map((b) => chainOf(a).has(b))),
      );
      expect((await load(rows.toReversed())).reverse()).toEqual(items);
      if (chainOf(plans[0]).size === plans.length) return;
      const detection = new Set((await load(rows, 'detection')).map(({ cluster }) => cluster));
      expect(await load(rows, 'evaluation')).toEqual(items.filter(({ cluster }) => !detection.has(cluster)));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
