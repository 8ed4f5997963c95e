import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { formatHead, rankHeads, UserError } from '@locos/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DATA, scratchFile } from '../../../tests/support/fixtures';
import { assertSameModel } from './check-fit';
import { queryHeadsOf, readHeadFile } from './index';

const read = (text: string | Uint8Array) => readHeadFile(scratchFile('heads.json', text));

test.each([
  '{"0-0":[0,1],"0-1":[-2],"1-0":[]}',
  '\ufeff{\r\n"meta":{},"scores":{"0-0":[0.5],"0-1":-2}}',
  '[["0-0",0.5],["0-1",-2]]',
  'layer,head,score\n0,0,0.5\n0,1,-2',
  'Scores, by head\r\n\r\n"Head"; Layer ;SCORE;note\r\n0;0;0,5;"a;b"\r\n;;;\r\n1;0;-2E0;\r\n',
])('%j is read', async (text) => {
  expect((await read(text)).scores).toMatchObject([
    { layer: 0, head: 0, score: 0.5 },
    { layer: 0, head: 1, score: -2 },
  ]);
});

test.each([
  ['{"0-0":[]}', 'holds no scores'],
  ['{"0_0":[1]}', 'expected a head'],
  ['{"0-0":[null]}', '"0-0"'],
  ['{"0-0":[NaN]}', 'not valid JSON'],
  ['[[0,1]]', '"0.0"'],
  ['[["0-1",1],["00-1",2]]', 'appears twice'],
  ['{"0-0":[1e308,1e308]}', 'too large'],
  ['{"99999999999-0":[1]}', 'limit'],
  ['{"0":[1,0],"2":[1,0]}', 'layer 1'],
  ['{"0":[0.5]}', 'field "0.0"'],
  ['selected_heads: "[(0,1,2)]"', 'head 1 of the list'],
  ['attn_head_set: "0-1', 'not valid YAML'],
  ['layer,head,score\n0,0,0,5', 'line 2 has more cells'],
  ['title\nlayer,head,score\n\n0,0,', 'line 4, column "score"'],
  ['head,score\n1,1', 'one column "layer"'],
  ['0.1\t1\n0.5', 'line 2 has 1 values'],
  ['0.1\t1\t\r\n0\t0.6\t\r\n', 'line 1, column 3 is empty'],
  ['\t0.1\t1\n\t0\t0.6', 'line 1, column 1 is empty'],
  ['0.1\t1\n\t\n0\t0.6', 'line 2, column 1 is empty'],
  ['12\t3\t0.5', 'names the columns'],
  ['', 'not a head file'],
])('%s is refused', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test.each([
  ['{"scores":{"0-0":[1]},"meta":{"a":DEEP}}', 20_000, 'heads.json is nested over the limit'],
  ['attn_head_set: 0-1\nother: DEEP', 200, 'heads.json is nested over the limit'],
  ['attn_head_set: 0-1\nother: DEEP', 20_000, 'heads.json is not valid YAML'],
])('%j with %i levels is refused', async (text, levels, message) => {
  await expect(read(text.replace('DEEP', '['.repeat(levels) + ']'.repeat(levels)))).rejects.toThrow(message);
});

test.each(['layer\thead\tscore\r\n0\t1\t2\r\n', '{"0-1":2}'])('%j is read from UTF-16', async (text) => {
  expect((await read(Buffer.from(`\ufeff${text}`, 'utf16le'))).scores).toMatchObject([{ layer: 0, head: 1, score: 2 }]);
});

test.each([
  ['pattern.txt', '-9.58e-05\t1.004\n0.5\t1\n'],
  ['full_attention_heads.tsv', '-1\t2\n0.5\t1\n'],
])("DuoAttention's values in %s are clipped", async (name, text) => {
  const { scores } = await readHeadFile(scratchFile(name, text));
  expect(scores.map(({ score }) => score)).toEqual([0, 1, 0.5, 1]);
});

test("another model's file is refused, even where its heads exist", async () => {
  const file = await read('{"meta":{"model":"a/small"},"scores":{"0-0":1,"0-1":1,"1-0":1,"1-1":1}}');
  expect(() => queryHeadsOf(file, { layers: 3, heads: 2, kvHeads: 2 }, 'f')).toThrow('2 layers of 2 heads');
  expect(() => assertSameModel(file, { name: 'a/other', weights: 'w' }, 'f')).toThrow(UserError);
  expect(() => assertSameModel(file, { name: 'a/Small@main', weights: 'w' }, 'f')).not.toThrow();
  expect(() =>
    assertSameModel({ meta: { model: 'a/small', weights: 'v' } }, { name: 'a/small', weights: 'w' }, 'f'),
  ).toThrow(UserError);
});

test.each([
  'attn_head_set: "1-0,0-0" # top2',
  "# mine\r\nattn_head_set: ' 1-0, 0-0, '\r\nother: [1]",
  'attn_head_set:\n  - 1-0\n  - 0-0',
  'selected_heads: "[(1,0), (0, 0)]"\ntop_k: 4096',
  'selected_heads: [(1,0),(0,0)]',
])('%j lists two heads of any model, best first', async (text) => {
  const heads = queryHeadsOf(await read(text), { layers: 3, heads: 4, kvHeads: 2 }, 'f');
  expect(rankHeads(heads).map(formatHead)).toEqual(['1-0', '0-0']);
});

test.each([
  '1.0e-01\t1\n0\t0.6\n',
  JSON.stringify({
    meta: { num_heads: 4, num_kv_heads: 2, aggregation: 'mean_per_trial_over_group_members' },
    scores: { '0-0': [0.1], '0-1': [1], '1-0': [0], '1-1': [0.6] },
  }),
])('the KV groups of %j are never taken for query heads', async (text) => {
  const file = await read(text);
  const scores = queryHeadsOf(file, { layers: 2, heads: 4, kvHeads: 2 }, 'f');
  expect(scores.map((head) => `${formatHead(head)} ${head.score}`).join()).toBe(
    '0-0 0.1,0-1 0.1,0-2 1,0-3 1,1-0 0,1-1 0,1-2 0.6,1-3 0.6',
  );
  expect(() => queryHeadsOf(file, { layers: 2, heads: 4, kvHeads: 4 }, 'f')).toThrow('2 KV heads');
});

test('a damaged file gives sound scores or a message that names it', async () => {
  const samples = fc.constantFrom(
    '{"meta":{"heads":2},"scores":{"0-0":[0.5],"0-1":[1]},"confidence_intervals":{"0-0":[0,1]}}',
    '{"0":[1,0],"1":[0,1]}',
    '[["0-1",0.9],["1-1",0.5]]',
    'attn_head_set: "0-1,1-1"\nmodel_name_or_path: a/b\n',
    'selected_heads: [(0,1),(1,1)]\n',
    'rank,layer,head,score,low,high\n1,0,1,2,1,3\n2,1,3,-1,,\n',
    '0.1\t1\n0\t0.6\n',
  );
  const piece = fc.constantFrom('', ...'\t\n\0 "\'[]{}(),;:-.*&!#|e09', 'null', '1e999', '__proto__');
  const edits = fc.array(fc.tuple(fc.nat(90), fc.nat(4), piece), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(samples, edits, async (sample, changes) => {
    const text = changes.reduce(
      (old, [at, cut, put]) => old.slice(0, at % sample.length) + put + old.slice((at % sample.length) + cut),
      sample,
    );
    const result = await read(text).catch((error) => error);
    if (result instanceof Error) return result instanceof UserError && result.message.includes('heads.json');
    return result.scores.every(
      ({ layer, head, score }) =>
        [layer, head].every((index) => Number.isInteger(index) && index >= 0) && Number.isFinite(score),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

describe.skipIf(!DATA)('published files (skipped without LOCOS_TEST_DATA)', () => {
  const published = (name: string) => readHeadFile(join(DATA, 'head-scores', name));

  test.each([
    ['compresskv/Llama-3.1-8B-Instruct_head_idx.json', 1024, '5-8'],
    ['decore/Llama-2-7b-hf.json', 1024, '11-15'],
    ['decore/Meta-Llama-3-8B-Instruct.json', 1024, '15-30'],
    ['duo-attention/Meta-Llama-3.1-8B-Instruct', 256, '1-3'],
    ['headkv/Meta-Llama-3-8B-Instruct_retrieval_heads.json', 1024, '15-30'],
    ['qrhead/Llama-3.1-8B-Instruct_qr_head_LME.yaml', 16, '13-18'],
    ['qrhead/Llama-3.1-8B-Instruct_qr_head_NQ.yaml', 16, '14-22'],
    ['qrhead/Llama-3.2-1B-Instruct_qr_head_NQ.yaml', 16, '8-21'],
    ['qrhead/Qwen2.5-7B-Instruct_qr_head_NQ.yaml', 16, '16-19'],
    ['wu/Qwen1.5-14B-Chat.json', 1600, '14-12'],
  ])('%s has %i scores, and %s among its best', async (name, count, best) => {
    const { scores } = await published(name);
    expect(scores).toHaveLength(count);
    expect(scores.find((head) => formatHead(head) === best).score).toBe(rankHeads(scores)[0].score);
  });

  // The zeros and the sums are NumPy's, of np.clip(np.loadtxt(path), 0, 1).
  test.for([
    ['Llama-2-7B-32K-Instruct', 32, 274, 429.0398420797437],
    ['Llama-3-8B-Instruct-Gradient-1048k', 8, 18, 196.84715449810028],
    ['Llama-3-8B-Instruct-Gradient-4194k', 8, 15, 198.37471508979797],
    ['Meta-Llama-3.1-8B-Instruct', 8, 7, 218.06610488891602],
    ['Mistral-7B-Instruct-v0.2', 8, 5, 236.30564260482788],
    ['Mistral-7B-Instruct-v0.3', 8, 8, 231.65757369995117],
  ])(
    "DuoAttention's pattern for %s is read as its own loader reads it",
    async ([model, kvHeads, zeros, total], { skip }) => {
      skip(!existsSync(join(DATA, 'head-scores', 'duo-attention', model)), 'LOCOS_TEST_DATA lacks it');
      const { meta, scores } = await published(`duo-attention/${model}`);
      expect(meta).toMatchObject({ layers: 32, kv_heads: kvHeads });
      expect(scores.filter(({ score }) => score === 0)).toHaveLength(zeros);
      expect(scores.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(total, 9);
    },
  );

  test("QRRetriever's set of all heads is refused by name", async () => {
    await expect(published('qrhead/Llama-3.1-8B-Instruct_full_head.yaml')).rejects.toThrow('every head');
  });
});
