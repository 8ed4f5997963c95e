import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FIXTURES, readJson, scratchFile, scratchFolder } from './support/fixtures';

const MAIN = join(FIXTURES, '..', '..', 'apps', 'cli', 'dist', 'main.js');
const locos = (...args: string[]) => spawnSync(process.execPath, [MAIN, ...args], { encoding: 'utf8' });

test('compare measures agreement, and writes consensus sets inside their folder', () => {
  const a = scratchFile(
    'a.json',
    '{"meta":{"scorer":"../x","model":"o/m"},"scores":{"0-0":4,"0-1":3,"1-0":2,"1-1":1}}',
  );
  const b = scratchFile('b.csv', 'layer,head,score\n0,0,4\n0,1,2\n1,0,3\n1,1,1\n');
  const sets = scratchFolder();
  const { stdout } = locos('compare', a, b, '--k', '1,2', '--consensus', sets, '--json');
  expect(JSON.parse(stdout)).toMatchObject({
    spearman: 0.8,
    kendall: 4 / 6,
    overlaps: [
      { k: 1, shared: 1 },
      { k: 2, shared: 1, jaccard: 1 / 3, chance: 1 / 3 },
    ],
  });
  expect(readdirSync(sets).sort()).toEqual([
    'a-and-b.top1.json',
    'a-and-b.top2.json',
    'a-not-b.top2.json',
    'b-not-a.top2.json',
  ]);
  const { meta, scores } = readJson(sets, 'b-not-a.top2.json');
  expect([meta.model, meta.layers, scores]).toEqual(['o/m', 2, { '1-0': [1] }]);
});

test('export keeps a different file unless forced', () => {
  const out = scratchFile('heads.csv', 'mine');
  const args = ['export', join(FIXTURES, 'results-format-1', 'heads', 'locos.json'), '--format', 'csv', '--out', out];
  expect(locos(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
  expect(readFileSync(out, 'utf8')).toBe('mine');
  expect(locos(...args, '--force').status).toBe(0);
  expect(readFileSync(out, 'utf8').trim().split('\n')).toHaveLength(13);
});
