import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { agreementsWithEarlier } from '@locos/analysis/internal';
import { range } from '@locos/core';
import { compareHeads } from '@locos/report/internal';
import { expect, test } from 'vitest';
import { runLocos } from './support/commands';
import { scratchFolder, tinyCheckpoint } from './support/fixtures';

function study(label, heads, scorers) {
  const scores = Object.entries(scorers).map(([name, scoreOf]) => [
    name,
    range(0, 2 * heads).map((at) => ({ layer: Math.floor(at / heads), head: at % heads, score: scoreOf(at) })),
  ]);
  return { label, results: { run: { shape: { layers: 2, heads } }, scores: Object.fromEntries(scores) } };
}

test('each study is set against the first of its shape and the one before it, on the scorers that both have', () => {
  const [rising, falling] = [(at) => at, (at) => -at];
  const studies = [
    study('a', 10, { locos: rising, wu: rising }),
    study('other', 12, { locos: rising }),
    study('b', 10, { locos: falling }),
    study('c', 10, { locos: rising }),
    study('d', 10, { locos: (at) => (at + 3) % 20, wu: rising }),
  ];
  const [, ...rows] = compareHeads(agreementsWithEarlier(studies).map((agreements) => ({ agreements })));
  // By hand, for the shift by 3: 1 - 6 (17 * 9 + 3 * 289) / (20 * 399) = 0.23.
  expect(rows.map((row) => row.join('|').replace('−', '-'))).toEqual([
    'a|b|locos|-1.00|0 (chance 5.0)|',
    'a|c|locos|1.00|10 (chance 5.0)|',
    'b|c|locos|-1.00|0 (chance 5.0)|',
    'a|d|locos|0.23|7 (chance 5.0)|',
    'a|d|wu|1.00|10 (chance 5.0)|',
    'c|d|locos|0.23|7 (chance 5.0)|',
  ]);
});

test('the command says so in the terminal and on the page', async () => {
  const folders = [scratchFolder(), scratchFolder()];
  for (const [place, family] of ['gpt_neox', 'mixtral'].entries())
    await runLocos([
      'detect',
      '--model',
      tinyCheckpoint(family),
      '--answers',
      'forced',
      '--limit',
      2,
      '--scorer',
      'locos',
      '--out',
      folders[place],
    ]);
  const out = scratchFolder();
  expect(await runLocos(['report', ...folders, '--out', out])).toMatch(
    /Shared of the top 10.*\n.* locos .* \d+ \(chance 8\.3\)/,
  );
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain('(chance 8.3)');
});
