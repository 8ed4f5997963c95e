import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { queryMean, queryZero } from '@locos/ablation';
import { range } from '@locos/core';
import { answerOf } from '@locos/report/internal';
import { readResults, writeReport } from '@locos/runner';
import { attention } from '@locos/scorer-attention';
import { locos } from '@locos/scorer-locos';
import { wu } from '@locos/scorer-wu';
import { describe, expect, test } from 'vitest';
import { digestsOf } from './support/commands';
import { readJson, scratchFile } from './support/fixtures';
import { PLANTED, ROWS, scriptedStudy } from './support/scripted-study';

const DETECT = { detection: { scorers: [locos()] } };
const ablate = (ablation, evaluation = {}) => ({
  evaluation: { ...evaluation, ablation: { engine: queryZero(), controls: [], ...ablation } },
});
const labelsOf = ({ rows }) =>
  rows
    .filter(({ k }) => k > 0)
    .map((row) => [row.experiment, row.heads, row.k, row.controlOf].filter(Boolean).join(' '));
const ownFile = (out) => [join(out, 'heads', 'locos.json')];

describe('commands in one folder', () => {
  test('a second sweep joins the first, with tests across both, and a repeat changes no byte', async () => {
    const { study, out } = scriptedStudy();
    await study({ detection: { scorers: [locos(), attention()] } });
    const controlled = { controls: ['bottom'], ks: [1] };
    await study(ablate({ files: ownFile(out), ...controlled }));
    const second = ablate({ files: [join(out, 'heads', 'attention.json')], ...controlled });
    const results = await study(second);
    expect(labelsOf(results)).toEqual(['attention 1', 'bottom 1 attention', 'locos 1', 'bottom 1 locos']);
    const tests = results.rows[2].tests.filter(({ metric }) => metric === 'accuracy');
    expect(tests.map(({ against }) => against)).toEqual(['none', 'bottom', 'locos']);
    expect(results.generations).toHaveLength(6 * ROWS.length);
    expect(results.run.evaluation.earlierAblations).toHaveLength(1);

    const before = digestsOf(out);
    await study(second);
    expect([digestsOf(out), existsSync(join(out, 'earlier'))]).toEqual([before, false]);
  });

  test('another ablation, other prompts and an eval are all kept, and the last is the main one', async () => {
    const { study, out } = scriptedStudy();
    const first = ablate({ listed: [PLANTED] });
    await study(first);
    await study(ablate({ listed: [PLANTED], engine: queryMean() }));
    const { rows } = await study({ evaluation: { limit: 5 } });
    const sweeps = (all) =>
      all.filter(({ k }) => k === 0).map(({ experiment, mode, n }) => `${experiment} ${mode} ${n}`);
    expect(new Set(sweeps(rows))).toEqual(
      new Set(['undefined none 5', 'query-mean query-mean 20', 'query-zero query-zero 20']),
    );

    const again = await study(first);
    expect(new Set(sweeps(again.rows))).toEqual(
      new Set(['undefined query-zero 20', 'unablated none 5', 'query-mean query-mean 20']),
    );
    expect(existsSync(join(out, 'earlier'))).toBe(false);
  });

  test('an eval of the same prompts, and a detection, leave a sweep as it was', async () => {
    const { study } = scriptedStudy();
    const { rows } = await study(ablate({ listed: [PLANTED] }));
    expect((await study({ evaluation: {} })).rows).toEqual(rows);
    expect((await study(DETECT)).rows).toEqual(rows);
  });

  test('other heads under the same name are told apart, and their file is named', async () => {
    const { study, out } = scriptedStudy();
    await study(DETECT);
    await study(ablate({ files: ownFile(out), ks: [1] }));
    const file = scratchFile('locos.json', JSON.stringify({ meta: { scorer: 'locos' }, scores: { '0-0': [1] } }));
    await study(ablate({ files: [file], ks: [1] }));
    await study(ablate({ listed: [PLANTED] }));
    const { rows } = await study(ablate({ listed: [{ layer: 0, head: 1 }] }));
    expect(rows.slice(2).map(({ heads, ablated }) => `${heads} ${ablated}`)).toEqual([
      'listed-2 0-1',
      'listed 1-2',
      'locos-2 0-0',
      'locos 1-2',
    ]);
    expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain(`The ranking locos-2 is from ${file}.`);
  });

  test('rows of a ranking that has changed, or of a file that was edited, go to earlier', async () => {
    const { study, out, data } = scriptedStudy();
    await study({ ...DETECT, ...ablate({ ks: [2] }) });
    const reversed = {
      ...locos(),
      revision: 9,
      observe: { ...locos().observe, reduce: () => Float32Array.from(range(0, 12)) },
      terms: [],
    };
    expect(labelsOf(await study({ detection: { scorers: [reversed] }, ...ablate({ ks: [1] }) }))).toEqual(['locos 1']);
    writeFileSync(data, JSON.stringify(ROWS.map((row) => ({ ...row, question: 'Whom?' }))));
    expect(labelsOf(await study(ablate({ listed: [PLANTED] }, { side: 'evaluation' })))).toEqual(['listed 1']);
    expect(existsSync(join(out, 'earlier'))).toBe(true);
  });

  test("edited clusters change the intervals of the folder's other scorers", async () => {
    const padded = ROWS.map((row, index) => {
      const needle = `${row.needle.slice(0, -1)}${' far'.repeat(index % 4)}.`;
      return { ...row, needle, context: `It rained. ${needle}` };
    });
    const [edited, fresh] = [scriptedStudy({ data: padded }), scriptedStudy()];
    const before = await edited.study({ detection: { scorers: [wu()] } });
    for (const { data } of [edited, fresh])
      writeFileSync(data, JSON.stringify(padded.map((row, index) => ({ ...row, cluster: `c${index % 4}` }))));
    const after = await edited.study(DETECT);
    expect(after.scores.wu).not.toEqual(before.scores.wu);
    expect(after.scores.wu).toEqual((await fresh.study({ detection: { scorers: [wu()] } })).scores.wu);
    expect(readJson(edited.out, 'heads', 'wu.json').meta.clusters).toHaveLength(4);
  });

  test("the evaluation side after a study of one's own file is held out, with the study's means", async () => {
    const { study, out, requests } = scriptedStudy();
    const sweep = { engine: queryMean(), ks: [1] };
    const whole = await study({ ...DETECT, ...ablate(sweep) });
    const alone = await study(ablate({ ...sweep, files: ownFile(out) }, { side: 'evaluation' }));
    expect([requests, alone.rows, alone.run.evaluation.notes]).toEqual([[], whole.rows, []]);
    expect(answerOf(alone).verdict).not.toContain('held-out');
  });
});

describe('damage', () => {
  const STUDY = { ...DETECT, ...ablate({ ks: [1] }) };
  const rewrite = (change) => (path) => writeFileSync(path, change(readFileSync(path, 'utf8')));
  const without = (key) => rewrite((text) => JSON.stringify({ ...JSON.parse(text), [key]: undefined }));

  test.each([
    ['generations.jsonl', 'emptied', (path) => truncateSync(path, 0)],
    ['generations.jsonl', 'short of a line', rewrite((text) => text.replace(/.*\n$/, ''))],
    ['generations.jsonl', 'of other lines', rewrite(() => '{}\n')],
    ['ablation.json', 'of empty rows', rewrite(() => '{"rows":[{}]}')],
    [
      'ablation.json',
      'short of a row',
      rewrite((text) => JSON.stringify({ rows: JSON.parse(text).rows.slice(0, -1) })),
    ],
    ['ablation.json', 'short of a metric', rewrite((text) => text.replace('"accuracy"', '"other"'))],
    ['run.json', 'truncated', (path) => truncateSync(path, 100)],
    ['run.json', 'without a shape', without('shape')],
    ['scores/trials.jsonl', 'emptied', (path) => truncateSync(path, 0)],
    ['heads/locos.json', 'of one head', rewrite(() => '{"meta":{},"scores":{"0-0":[1]}}')],
  ])('%s %s is named by a report, and rebuilt by the study from its units', async (path, _, damage) => {
    const { study, out, requests } = scriptedStudy();
    const sound = await study(STUDY);
    damage(join(out, path));
    await expect(writeReport(out)).rejects.toThrow(`${join(out, path)}`);
    await expect(readResults(out)).rejects.toThrow('is damaged');
    expect([await study(STUDY), requests]).toEqual([sound, []]);
  });

  test('a truncated list of figures is written again', async () => {
    const { study, out } = scriptedStudy();
    await study(STUDY);
    const index = readJson(out, 'figures', 'index.json');
    truncateSync(join(out, 'figures', 'index.json'), 10);
    await study(STUDY);
    expect(readJson(out, 'figures', 'index.json')).toEqual(index);
  });
});
