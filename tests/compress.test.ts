import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compress } from '@locos/compress';
import { defineBenchmark, range } from '@locos/core';
import { cacheSavings, largestSaving } from '@locos/core/internal';
import { onnx } from '@locos/model-onnx';
import { describe, expect, test } from 'vitest';
import { digestsOf } from './support/commands';
import { readJson, scratchFile, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { locosHere } from './support/in-process';

/** It has 3 layers of 4 heads, in 2 KV groups each. */
const model = tinyCheckpoint('llama');
const SHORT = ['--set', 'streaming.sink=4', '--set', 'streaming.recent=8'];
const groupsOf = (heads) => new Set(heads.map((head) => head.replace(/\d$/, (index) => String(Number(index) >> 1))));

describe('the engine streaming', () => {
  const scores = Object.fromEntries(
    range(0, 12).map((at) => [`${at >> 2}-${at % 4}`, [[9, -9, 2, 2, 3, 3, 1, 1, 0.5, 0.5, -1, -1][at]]]),
  );
  const ablate = async (...args) =>
    JSON.parse(
      (
        await locosHere(
          'ablate',
          '--model',
          model,
          '--mode',
          'streaming',
          ...SHORT,
          '--limit',
          3,
          '--out',
          scratchFolder(),
          '--json',
          ...args,
        )
      ).stdout,
    );

  test('goes by whole KV groups, in rankings and in every control', async () => {
    const { rows } = await ablate('--heads', scratchFile('mine.json', JSON.stringify({ scores })), '--k', 2);
    const ablating = rows.filter(({ k }) => k > 0);
    expect(ablating[0]).toMatchObject({ k: 2, unit: 'kv-group', share: 1 / 3, ablated: ['1-0', '1-1', '0-2', '0-3'] });
    expect(new Set(ablating.map(({ heads }) => heads))).toEqual(new Set(['mine', 'bottom', 'random', 'layer-matched']));
    for (const { ablated } of ablating) expect([ablated.length, groupsOf(ablated).size]).toEqual([4, 2]);
    expect(ablating[0].change.goldLogProb.mean).not.toBe(0);
  });

  test('refuses prompts that are too short to drop anything of', () =>
    expect(ablate('--head', '1-2', '--set', 'streaming.recent=999')).rejects.toThrow(
      'streaming changes none of these prompts',
    ));

  test('gives the same bytes in shards', async () => {
    const [whole, out] = [scratchFolder(), scratchFolder()];
    const args = [
      'ablate',
      '--model',
      model,
      '--mode',
      'streaming',
      ...SHORT,
      '--limit',
      3,
      '--k',
      2,
      '--keep',
      '--heads',
      scratchFile('mine.json', JSON.stringify({ scores })),
    ];
    await locosHere(...args, '--out', whole);
    for (const shard of ['0/2', '1/2']) await locosHere(...args, '--out', out, '--shard', shard);
    await locosHere('merge', out);
    expect(digestsOf(out)['generations.jsonl']).toBe(digestsOf(whole)['generations.jsonl']);
  });

  test('takes just the heads that are listed, and its baseline is the unablated model', async () => {
    const { rows } = await ablate('--head', '1-2', '--control', 'none');
    expect(rows.at(-1)).toMatchObject({ k: 1, ablated: ['1-2'] });
    const plain = JSON.parse(
      (await locosHere('eval', '--model', model, '--limit', 3, '--out', scratchFolder(), '--json')).stdout,
    );
    expect(rows[0].metrics.goldLogProb.mean).toBeCloseTo(plain.rows[0].metrics.goldLogProb.mean, 3);
  });
});

describe('a saving', () => {
  const shape = { layers: 3, heads: 4, kvHeads: 2, headDim: 8, context: 1000, windows: [50, null, null] };
  const evaluation = { longest: 200, settings: { ablation: { engine: { options: { sink: 10, recent: 40 } } } } };
  const row = (heads, kept, change, kind = 'ranking') => ({
    kind,
    heads,
    kept,
    mode: 'streaming',
    change: { accuracy: { mean: change } },
  });
  const savingsOf = (rows, full = 0.9) =>
    cacheSavings({ run: { shape, evaluation }, rows: [{ metrics: { accuracy: { mean: full } } }, ...rows] });
  const [one, two, three] = [2, 4, 6].map((count) => ['1-0', '1-1', '1-2', '1-3', '2-0', '2-1'].slice(0, count));

  test('counts only layers without a window', () => {
    // Three groups drop 150 of 200 tokens, or 950 of 1,000. The first layer's two hold 50.
    expect(savingsOf([row('a', one, 0)])[0]).toMatchObject({
      ratio: 1 - 1 / 6,
      saved: 450 / 900,
      atFullContext: { tokens: 1000, saved: 2850 / 4100, bytes: 2850 * 8 * 2 * 2 },
    });
  });

  test('is the largest that holds, with every smaller one of its ranking', () => {
    const rows = [
      row('lucky', one, 0),
      row('lucky', two, -0.2),
      row('steady', one, -0.3),
      row('steady', two, -0.05),
      row('steady', three, 0),
      row('random', one, 0, 'control'),
    ];
    expect(largestSaving(savingsOf(rows), 5).row).toBe(rows[3]);
    expect(largestSaving(savingsOf(rows), 4).row).toBe(rows[4]);
    expect(largestSaving(savingsOf(rows, 0.05), 5)).toBeUndefined();
  });
});

describe('compress', () => {
  // Random weights answer nothing, so any output passes here. A planted circuit tests what is learned.
  const benchmark = defineBenchmark({
    name: 'repeats',
    description: 'The same text on both sides',
    gridded: false,
    usedWhole: false,
    load: async ({ side }) =>
      range(0, 2).map((at) => ({
        id: `${side}${at}`,
        cluster: `${side}${at}`,
        prompt: { tokens: range(0, 90).map((place) => 5 + ((place * (7 + at)) % 300)) },
        spans: { evidence: [[20, 30]], question: [[80, 90]] },
        answers: ['Mira'],
        decoding: { maxTokens: 4, stop: 'turn' },
      })),
    judge: () => ({ passed: true, metrics: { accuracy: 1 } }),
  });
  const settings = {
    adapter: onnx(),
    model,
    benchmark,
    data: 'unread',
    threads: 1,
    steps: 40,
    set: { streaming: { sink: 4, recent: 8 } },
  };
  const whole = scratchFolder();

  test('writes the pattern that it tested, on other prompts than it learned on', async () => {
    const { results, best, pattern } = await compress({ ...settings, out: whole });
    expect(results.run.evaluation.rankings.map(({ name, heldOut }) => [name, heldOut])).toEqual([
      ['gates', true],
      ['kvzip', true],
    ]);

    expect([best.row.k, best.ratio]).toEqual([1, 1 - 1 / 6]);
    expect(readJson(pattern, 'config.json')).toMatchObject({
      sink_size: 4,
      recent_size: 8,
      locos: { tested_ratio: best.ratio },
    });
    const ranks = readFileSync(join(pattern, 'full_attention_heads.tsv'), 'utf8').trim().split(/\s+/).map(Number);
    const top = ranks.indexOf(1);
    expect(groupsOf(best.row.kept)).toEqual(new Set([`${top >> 1}-${top % 2}`]));
    expect(existsSync(join(whole, 'figures', 'cache-saved.svg'))).toBe(true);
  });

  test('a pattern is never taken from the rows of earlier gates', async () => {
    const out = scratchFolder();
    await compress({ ...settings, out, steps: 1, ks: [1] });
    const { results, best, pattern } = await compress({ ...settings, out, ks: [3] });
    const gates = results.rows.filter(({ heads }) => heads.startsWith('gates'));
    expect(gates.map(({ heads, k }) => [heads, k])).toEqual([
      ['gates-2', 3],
      ['gates', 1],
    ]);
    const ranks = readFileSync(join(pattern, 'full_attention_heads.tsv'), 'utf8').trim().split(/\s+/).map(Number);
    const top = range(0, 6).filter((at) => ranks[at] > 1 - (best.row.k - 0.5) / 5);
    expect(best.row).not.toEqual(gates[1]);
    expect(groupsOf(best.row.kept)).toEqual(new Set(top.map((at) => `${at >> 1}-${at % 2}`)));
  });

  test('gives the same bytes when it is stopped and resumed', async () => {
    const [out, stop] = [scratchFolder(), new AbortController()];
    const totals = [];
    const onEvent = ({ stage, done, total }) => {
      if (stage === 'learn gates' && totals.push(total) && done >= 0.6 * total) stop.abort();
    };
    await expect(compress({ ...settings, out, onEvent, signal: stop.signal })).rejects.toThrow('aborted');
    await compress({ ...settings, out, onEvent });
    // It was stopped after step 25 of 40, and goes on from step 20.
    expect(totals.at(-1)).toBe(totals[0] / 2);
    const [resumed, unbroken] = [out, whole].map(digestsOf);
    for (const path of ['heads/gates.json', 'generations.jsonl', 'pattern/full_attention_heads.tsv'])
      expect(resumed[path], path).toBe(unbroken[path]);
  });

  test('the command claims nothing of a model that answers nothing', async () => {
    const out = scratchFolder();
    const { stdout } = await locosHere(
      'compress',
      '--model',
      model,
      ...SHORT,
      '--lengths',
      900,
      '--limit',
      4,
      '--eval-limit',
      4,
      '--steps',
      2,
      '--k',
      3,
      '--scorer',
      'attention',
      '--out',
      out,
    );
    expect(stdout).toMatch(
      /Ranking +Streaming +Cache saved +Accuracy +Change +names +niah_single_2 +niah_multikey_1 +cities/,
    );
    expect(stdout).toMatch(/^gates +50% +49%.*cannot show what dropping it costs/ms);
    expect(existsSync(join(out, 'pattern'))).toBe(false);
  });

  test.each([
    [['--lengths', 500], 'leaves too little of these prompts to drop'],
    [['--k', 7], 'more than the 6 KV groups'],
    [['--data', 'mine.csv'], 'add `benchmark: trials`'],
    [['--heads', 'absent.json'], 'absent.json'],
  ])('%s is refused before any work', async (args, message) => {
    const out = scratchFolder();
    await expect(locosHere('compress', '--model', model, ...args, '--out', out)).rejects.toThrow(message);
    expect(existsSync(join(out, 'units'))).toBe(false);
  });
});
