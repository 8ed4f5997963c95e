import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatHead, rankHeads } from '@locos/core';
import { expect, test } from 'vitest';
import { FIXTURES, scratchFile, scratchFolder } from '../../../../tests/support/fixtures';
import { alignSources, exportHeads, openSource, queryHeadsOf, readHeadFile, saveFiles } from '../index';
import { EXPORTERS } from './export-heads';

const SHAPE = { layers: 2, heads: 4, kvHeads: 2 };
const SCORES = { '1-0': 0.3, '1-1': 0.4, '1-2': -0.1, '1-3': 0, '0-0': 0.9, '0-1': -0.8, '0-2': 0.2, '0-3': 0.1 };
const META = { model: 'meta-llama/Llama-3.2-1B-Instruct@main', kv_heads: 2 };

const open = (json: unknown, given = {}) => openSource(scratchFile('heads.json', JSON.stringify(json)), given);
const source = await open({ meta: META, scores: SCORES, confidence_intervals: { '0-0': [0.5, 1] } });
const textOf = (format, options = {}, from = source) =>
  [...exportHeads(from, format, 'out', options).files.values()][0];

async function exported(format) {
  const out = join(scratchFolder(), 'new folder', 'out');
  await saveFiles(exportHeads(source, format, out).files);
  return out;
}

test.each([
  ['wu', {}, '{"0-0":[0.9],"0-1":[-0.8],"0-2":[0.2],"0-3":[0.1],"1-0":[0.3],"1-1":[0.4],"1-2":[-0.1],"1-3":[0]}\n'],
  ['headkv', {}, '{"0-0":[0.9],"0-1":[0],"0-2":[0.2],"0-3":[0.1],"1-0":[0.3],"1-1":[0.4],"1-2":[0],"1-3":[0]}\n'],
  ['compresskv', {}, '{"0":[0,2,3,1],"1":[1,0,3,2]}\n'],
  ['duo-attention', {}, `${1 / 3}\t${2 / 3}\n1\t0\n`],
  ['duo-attention', { fold: 'max' }, `1\t${1 / 3}\n${2 / 3}\t0\n`],
  ['dysco', { top: 2 }, 'selected_heads: "[(0,0),(1,1)]"\n'],
  [
    'qrretriever',
    { top: 2 },
    'attn_head_set: "0-0,1-1"\nmodel_base_class: "Llama-3.2-1B-Instruct"\nmodel_name_or_path: "meta-llama/Llama-3.2-1B-Instruct"\n',
  ],
])('%s %j is written as its consumer reads it', (format, options, text) => {
  expect(textOf(format, options)).toBe(text);
});

test('a CSV holds numbers alone', async () => {
  const from = await open({
    meta: { scorer: '=1+1' },
    scores: { '12-3': -1, '0-1': 2 },
    confidence_intervals: { '0-1': [1, 3] },
  });
  expect(textOf('csv', {}, from)).toBe('rank,layer,head,score,low,high\n1,0,1,2,1,3\n2,12,3,-1,,\n');
});

test.each(Object.keys(EXPORTERS))('%s is read back', async (format) => {
  const best = rankHeads(queryHeadsOf(await readHeadFile(await exported(format)), SHAPE, 'f')).map(formatHead);
  const expected = { 'duo-attention': ['1-0', '1-1'] }[format] ?? ['0-0', '1-1'];
  expect(best.slice(0, 2).sort()).toEqual(expected);
});

test('KV groups become query heads for every other format, or the option that would allow it is named', async () => {
  const groups = scratchFile('pattern.tsv', '0.1\t1\n0\t0.6\n');
  const bare = await openSource(groups);
  expect(() => textOf('wu', {}, bare)).toThrow('`queryHeads`');
  expect(JSON.parse(textOf('locos', {}, await openSource(groups, { heads: 4 })))).toMatchObject({
    meta: expect.not.objectContaining({ unit: 'kv-group' }),
    scores: { '0-1': [0.1], '0-2': [1], '1-3': [0.6] },
  });
  await expect(openSource(groups, { heads: 5 })).rejects.toThrow('evenly');
});

test('an older file takes its KV heads from its own study alone', async () => {
  const path = join(FIXTURES, 'results-format-1', 'heads', 'locos.json');
  expect((await openSource(path)).shape).toEqual({ layers: 3, heads: 4, kvHeads: 2 });
  const other = scratchFolder();
  mkdirSync(join(other, 'heads'));
  writeFileSync(join(other, 'heads', 'locos.json'), readFileSync(path));
  writeFileSync(join(other, 'run.json'), '{"shape":{"kvHeads":1},"fingerprints":{"weights":"other"}}');
  const moved = await openSource(join(other, 'heads', 'locos.json'));
  expect(() => textOf('duo-attention', {}, moved)).toThrow('`kvHeads`');
  await expect(openSource(path, { kvHeads: 4 })).rejects.toThrow('2 KV heads');
});

test.each([
  ['headkv', { '0-0': 1, '1-1': 1 }, {}, 'every head'],
  ['headkv', { '0-0': 0, '1-0': -1 }, {}, 'none above zero'],
  ['qrretriever', SCORES, {}, '`model`'],
  ['dysco', SCORES, { top: 9 }, 'only 8'],
  ['wu', SCORES, { top: 2 }, 'means nothing'],
])('%s refuses %j with %j', async (format, scores, options, message) => {
  const from = await open(scores);
  expect(() => textOf(format, options, from)).toThrow(message);
});

test('a different file is replaced only by force, and then nothing else is written either', async () => {
  const old = scratchFile('old', 'mine');
  const fresh = join(old, '..', 'fresh');
  const files = new Map([
    [fresh, 'a'],
    [old, 'b'],
  ]);
  await expect(saveFiles(files)).rejects.toThrow('`force`');
  expect(readFileSync(old, 'utf8')).toBe('mine');
  expect(() => readFileSync(fresh)).toThrow('ENOENT');
  await saveFiles(files, true);
  await saveFiles(files);
  expect(readFileSync(old, 'utf8')).toBe('b');
  await expect(saveFiles(new Map([[join(old, 'inside'), 'c']]))).rejects.toThrow('Choose another path');
});

test('files are compared as KV groups if either scores those, and never across sizes', async () => {
  const { sources, unit, total } = alignSources(await open(SCORES), await openSource(await exported('duo-attention')));
  expect([unit, total]).toEqual(['kv-group', 4]);
  expect(rankHeads(sources[0].scores).map(formatHead)).toEqual(['1-0', '0-1', '0-0', '1-1']);
  const smaller = await open({ '0-0': 1, '0-1': 1, '1-0': 1, '1-1': 1 });
  const beyond = await open([['2-0', 1]]);
  expect(() => alignSources(source, smaller)).toThrow('2 layers of 2 heads');
  expect(() => alignSources(source, beyond)).toThrow('names head 2-0');
});
