import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '@locos/core';
import { expect, test } from 'vitest';
import { DATA, FIXTURES, readJson } from '../../../tests/support/fixtures';
import { seededRandom } from '../../../tests/support/random';
import { rougeL } from './index';
import { rouge1 } from './rouge';

const expected = readJson(FIXTURES, 'rouge.json');

/** The pairs of benchmarks/oracle/text_metrics.py, with every bit of their scores hashed in blocks. */
function digests(words: string[]) {
  const { below } = seededRandom();
  function scorePair() {
    const start = below(words.length - 40);
    const gold = words.slice(start, start + below(25)).join(' ');
    const shifted = start + below(8);
    const near = words.slice(shifted, shifted + below(30));
    const output = near.map((word) => (below(4) ? word : words[below(words.length)])).join(' ');
    return [rouge1, rougeL].flatMap((rouge) => Object.values(rouge(gold, output)));
  }
  return range(0, 20).map(() =>
    createHash('sha256')
      .update(Float64Array.from(range(0, 500).flatMap(scorePair)))
      .digest('hex')
      .slice(0, 12),
  );
}

test("ROUGE is rouge-score's on 10,000 pairs", () => {
  expect(digests(expected.words)).toEqual(expected.digests);
});

test.skipIf(!DATA)('and on 10,000 pairs from two novels (skipped without LOCOS_TEST_DATA)', () => {
  const words = ['11-0.txt', '1342-0.txt']
    .flatMap((name) =>
      readFileSync(join(DATA, 'books', name), 'utf8')
        .trim()
        .split(/\s+/),
    )
    .filter((word) => !/(?!\p{ASCII})[\p{L}\p{N}]/u.test(word));
  expect(digests(words)).toEqual(expected.books);
});
