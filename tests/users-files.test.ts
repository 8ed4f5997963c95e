import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { UserError } from '@locos/core';
import * as fc from 'fast-check';
import { beforeAll, expect, test, vi } from 'vitest';
import { readJson, scratchFile, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { folderWith } from './support/folders';
import { locosHere } from './support/in-process';

// Timing the machine at each of the many loads would take longer than the studies.
vi.mock('../packages/model-onnx/src/backend', async (original) => {
  const { createOnnxBackend } = await original();
  return {
    createOnnxBackend: async (threads) => ({ ...(await createOnnxBackend(threads)), measureSpeed: async () => 1e9 }),
  };
});

const MODEL = ['--model', tinyCheckpoint('olmo2'), '--device', 'cpu', '--threads', 1];
const SMALL = [...MODEL, '--limit', 2];
const DETECT = [...SMALL, '--answers', 'forced', '--scorer', 'locos,wu'];
const SWEEP = ['--k', 1, '--control', 'none'];
const other = scratchFolder();
const heads = (folder, name = 'locos') => join(folder, 'heads', `${name}.json`);
const context = scratchFile('story.txt', 'Mira lives by the Louvre.');

/** Every command that writes into a folder. */
const COMMANDS = {
  run: (out) => ['run', ...DETECT, ...SWEEP, '--out', out],
  detect: (out) => ['detect', ...DETECT, '--seed', 7, '--out', out],
  ablate: (out) => ['ablate', ...SMALL, '--head', '0-1', '--mode', 'query-zero', '--control', 'none', '--out', out],
  eval: (out) => ['eval', ...SMALL, '--out', out],
  shard: (out) => ['detect', ...DETECT, '--shard', '0/1', '--out', out],
  merge: (out) => ['merge', out],
  submit: (out) => ['submit', '--slurm', '--shards', 1, '--dry-run', ...DETECT, ...SWEEP, '--out', out],
  report: (out) => ['report', out],
  comparison: (out) => ['report', other, '--out', out],
  explain: (out) => ['explain', ...MODEL, '--context', context, '--question', 'Who?', '--out', out],
  export: (out) => ['export', heads(other), '--format', 'duo-attention', '--force', '--out', out],
  compare: (out) => ['compare', heads(other), heads(other, 'wu'), '--k', 5, '--force', '--consensus', out],
  scorer: (out) => ['new', 'scorer', 'mine', '--out', out],
};

const pathsIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)));
const textsIn = (folder) => new Set(pathsIn(folder).map((path) => readFileSync(join(folder, path), 'latin1')));

/** A folder into which every command has written. */
const used = scratchFolder();
beforeAll(async () => {
  await locosHere(...COMMANDS.run(other));
  const order = ['scorer', 'comparison', 'explain', 'export', 'compare', 'detect', 'shard', 'merge', 'submit', 'run'];
  for (const name of order) await locosHere(...COMMANDS[name](used));
});

test.each(Object.keys(COMMANDS))('whatever a folder holds, each byte of the user is still in it after %s', (name) => {
  const paths = [...pathsIn(used), '.locos-pending/commit.json', `.locos-pending/${'0'.repeat(64)}`, 'notes.txt'];
  const content = fc.constantFrom(
    (mark) => `mine ${mark}`,
    (mark, ours) => `${ours}${' '.repeat(1 + mark)}`,
    (mark, ours) => ours.slice(0, ours.length >> 1) + mark,
    (mark) => `[{"name":"loss","mine":${mark}}]`,
    (mark) => `${String(mark).padStart(64, '0')}  figures/loss.svg\n`,
  );
  const folders = fc.record({
    isUsed: fc.boolean(),
    // A few files leave the command able to run, and nearly all of them reach every file that it writes.
    planted: fc.oneof(
      fc.subarray(paths, { minLength: 1, maxLength: 12 }),
      fc
        .constantFrom(/^(run\.json|\.locos)/, /^(run|abl|gen|heads|scores|units|shards|\.locos)/)
        .map((spared) => paths.filter((path) => !spared.test(path))),
    ),
    contents: fc.array(content, { minLength: 1, maxLength: 5 }),
  });
  let [done, runs] = [0, 0];
  const property = fc.asyncProperty(folders, async ({ isUsed, planted, contents }) => {
    const out = scratchFolder();
    if (isUsed) cpSync(used, out, { recursive: true });
    const texts = [...planted, 'figures/loss.svg'].map((path, mark) => {
      const ours = existsSync(join(used, path)) ? readFileSync(join(used, path), 'latin1') : '';
      const text = contents[mark % contents.length](mark, ours);
      mkdirSync(dirname(join(out, path)), { recursive: true });
      writeFileSync(join(out, path), text, 'latin1');
      return { path, text };
    });
    const failure = await locosHere(...COMMANDS[name](out)).then(
      () => undefined,
      (error) => error,
    );
    if (failure) expect(failure).toBeInstanceOf(UserError);
    [done, runs] = [done + Number(!failure), runs + 1];
    const left = textsIn(out);
    // A list of checksums under our own name for it is ours.
    const lost = texts.filter(
      ({ path, text }) => !left.has(text) && !(path.endsWith('.locos.sha256') && /^\d{64}/.test(text)),
    );
    expect(lost.map(({ path }) => path)).toEqual([]);
    rmSync(out, { recursive: true });
  });
  return fc.assert(property, { seed: 19, numRuns: 8, endOnFailure: true }).then(() => {
    // A new package needs an empty folder.
    if (name !== 'scorer') expect(done, `of ${runs} runs`).toBeGreaterThan(0);
  });
});

test("a study keeps a copy of the user's files that it replaces, and says where", async () => {
  const mine = { 'analysis.json': '{"mine":1}', 'figures/top-k.svg': '<svg>mine</svg>' };
  const out = folderWith(mine);
  const { notes } = await locosHere(...COMMANDS.run(out));
  const [archive] = readdirSync(join(out, 'earlier')).map((name) => join(out, 'earlier', name));
  expect(Object.fromEntries(pathsIn(archive).map((path) => [path, readFileSync(join(archive, path), 'utf8')]))).toEqual(
    mine,
  );
  expect(notes).toContainEqual(expect.stringContaining(`analysis.json, figures/top-k.svg in ${archive}`));
});

test("a comparison keeps the user's report.html, and needs no copy of its own", async () => {
  const out = folderWith({ 'report.html': 'my paper' });
  await locosHere(...COMMANDS.comparison(out));
  await locosHere('report', other, used, '--out', out);
  expect([...textsIn(join(out, 'earlier'))]).toEqual(['my paper']);
});

test("a user's list of figures removes none of them", async () => {
  const out = folderWith({
    'figures/index.json': '[{"name":"loss"}]',
    'figures/loss.svg': 'a',
    'figures/loss.csv': 'b',
  });
  await locosHere(...COMMANDS.detect(out));
  expect(['svg', 'csv'].map((kind) => readFileSync(join(out, 'figures', `loss.${kind}`), 'utf8'))).toEqual(['a', 'b']);
});

test.each(['figures', 'heads', 'earlier', 'report.html/mine'])(
  '%s of the wrong kind is refused before any work',
  async (path) => {
    const out = folderWith({ [path]: 'mine' });
    await expect(locosHere(...COMMANDS.run(out))).rejects.toThrow('stands where locos needs');
    expect(pathsIn(out)).toEqual([path]);
  },
);

test("a command that replaces a folder's results leaves its own input there, and can be run again", async () => {
  const out = scratchFolder();
  cpSync(other, out, { recursive: true });
  const foreign = tinyCheckpoint('qwen3');
  const ablate = ['ablate', '--model', foreign, '--limit', 2, '--heads', heads(out), '--foreign-heads', ...SWEEP];
  const first = await locosHere(...ablate, '--out', out);
  expect((await locosHere(...ablate, '--out', out)).stdout).toBe(first.stdout);
  expect(readdirSync(join(out, 'earlier'))).toHaveLength(1);

  const [{ foreignModel, file }] = readJson(out, 'run.json').evaluation.rankings;
  expect([foreignModel, file]).toEqual([MODEL[1], heads(out)]);
  for (const text of [first.stdout, readFileSync(join(out, 'report.html'), 'utf8')])
    expect(text).toContain('These heads were found in another model');
});

test('a study that would write over its own input is refused', async () => {
  const config = scratchFile('study.json', JSON.stringify({ heads: [heads(other)] }));
  await expect(locosHere(...COMMANDS.run(other), '--config', config)).rejects.toThrow('would write over it');
});
