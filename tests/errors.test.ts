import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { locos, nolima, onnx, readHeadFile, readResults, runStudy, starter, UserError } from 'locos';
import { expect, test } from 'vitest';
import { COMMANDS } from '../apps/cli/src/command-line/commands';
import { withFlags } from '../apps/cli/src/terminal/flags';
import { FIXTURES, scratchFolder, tinyCheckpoint } from './support/fixtures';

const PACKAGES = join(FIXTURES, '../../packages');
const OPTIONS = COMMANDS.flatMap(({ options }) => options);
const sources = readdirSync(PACKAGES).flatMap((name) =>
  readdirSync(join(PACKAGES, name, 'src'), { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => ({ file: join(name, file), text: readFileSync(join(PACKAGES, name, 'src', file), 'utf8') })),
);
const found = (pattern) =>
  sources.flatMap(({ file, text }) => [...text.matchAll(pattern)].map(([, name]) => ({ file, name })));

test('no library names a flag', () => {
  const flags = new Set(OPTIONS.map(({ long }) => long));
  const words = found(/(--[a-z][a-z-]+)/g);
  expect(words.length).toBeGreaterThan(0);
  expect(words.filter(({ name }) => flags.has(name))).toEqual([]);
});

test('a setting that a library blames is an option of some command, or a part of a study', () => {
  const names = new Set(OPTIONS.map((option) => option.attributeName()));
  const blamed = found(/badSetting\(\s*'(\w+)'/g);
  expect(blamed.length).toBeGreaterThan(30);
  expect(
    blamed.filter(({ name }) => !names.has(name) && !['experiments', 'consensus', 'detection'].includes(name)),
  ).toEqual([]);
});

test('the command words settings as flags, and leaves other words', () => {
  expect(withFlags('Lower `maxNewTokens`, or use `set: niah.filler=FILE` with `probe`.', OPTIONS)).toBe(
    'Lower --max-new-tokens, or use --set niah.filler=FILE with `probe`.',
  );
});

const study = (more) =>
  runStudy({
    adapter: onnx(),
    model: tinyCheckpoint('olmo2'),
    benchmark: starter(),
    detection: { scorers: [locos()], limit: 2 },
    out: scratchFolder(),
    ...more,
  });

test.each([
  ['bad-setting', 'data', () => study({ data: 'mine.csv' })],
  ['bad-setting', 'set', () => study({ benchmark: nolima(), set: { nolima: { rivals: 'many' } } })],
  ['too-large', 'lengths', () => study({ detection: { scorers: [locos()], lengths: [10 ** 6] } })],
  ['no-result', undefined, () => study()],
  ['no-result', 'out', () => readResults(scratchFolder())],
  ['bad-input', undefined, () => readHeadFile(join(FIXTURES, '../../README.md'))],
])('an error has the code %s and the setting %s', async (code, setting, fail) => {
  const error = await fail().catch((thrown) => thrown);
  expect(UserError.isInstance(error)).toBe(true);
  expect([error.code, error.setting]).toEqual([code, setting]);
});
