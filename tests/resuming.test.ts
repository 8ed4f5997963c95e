import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { queryMean } from '@locos/ablation';
import { locos } from '@locos/scorer-locos';
import { expect, test, vi } from 'vitest';
import { digestsOf } from './support/commands';
import { scriptedStudy } from './support/scripted-study';

const disk = vi.hoisted(() => ({ read: [], written: [] }));
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const readFile = (path, ...rest) => {
    disk.read.push(String(path));
    return real.readFile(path, ...rest);
  };
  const rename = (from, to) => {
    disk.written.push(to);
    return real.rename(from, to);
  };
  return { ...real, readFile, rename };
});

const WHOLE = {
  detection: { scorers: [locos()] },
  evaluation: { ablation: { engine: queryMean(), ks: [1], controls: [] } },
};

/** A finished study, none of whose units is as recent as the file system's clock can tell. */
async function finished() {
  const scripted = scriptedStudy();
  const first = await scripted.study(WHOLE);
  await setTimeout(20);
  await scripted.study(WHOLE);
  Object.assign(disk, { read: [], written: [] });
  return { ...scripted, first, files: digestsOf(scripted.out) };
}

/** Keeps the file's size and its time of modification. */
function flipBit(path) {
  const [bytes, { atime, mtime }] = [readFileSync(path), statSync(path)];
  bytes[bytes.length - 3] ^= 1;
  writeFileSync(path, bytes);
  utimesSync(path, atime, mtime);
}

const outsideEarlier = (out) =>
  Object.fromEntries(Object.entries(digestsOf(out)).filter(([path]) => !path.includes('earlier/')));

test('a study with nothing new reads no unit, writes no file, and returns the same results', async () => {
  const { study, out, first, requests } = await finished();
  expect(await study(WHOLE)).toEqual(first);
  const units = disk.read.filter((path) => relative(out, path).startsWith('units/'));
  expect([units, disk.written, requests]).toEqual([[], [], []]);
});

test('any result file that is changed is kept, and made again', async () => {
  const { study, out, first, files, requests } = await finished();
  const figure = Object.keys(files).find((path) => path.endsWith('.svg'));
  const paths = Object.keys(files).filter((path) => !/^units\/|\.(svg|csv)$|^\.locos\.sha256/.test(path));
  expect(paths).toEqual(expect.arrayContaining(['scores/terms/locos.needle.npy', 'report.html', '.locos.seal']));
  for (const path of [figure, ...paths]) {
    flipBit(join(out, path));
    const changed = digestsOf(out)[path];
    expect(await study(WHOLE), path).toEqual(first);
    expect([outsideEarlier(out), requests], path).toEqual([files, []]);
    expect(Object.values(digestsOf(out)), path).toContain(changed);
  }
});

test.each(['report.html', 'figures/index.json', 'scores/locos.npy'])(
  '%s is made again if it is removed',
  async (path) => {
    const { study, out, files } = await finished();
    rmSync(join(out, path));
    await study(WHOLE);
    expect(digestsOf(out)).toEqual(files);
  },
);

test.each([
  ['changed', flipBit],
  ['removed', rmSync],
])('any unit that is %s is computed again', async (_, damage) => {
  const { study, out, files } = await finished();
  for (const name of readdirSync(join(out, 'units'))) {
    damage(join(out, 'units', name));
    await study(WHOLE);
    expect(outsideEarlier(out), name).toEqual(files);
  }
});

test('a study is finished anew after another has used its folder', async () => {
  const { study, out, first } = await finished();
  await study({ ...WHOLE, evaluation: { ablation: { ...WHOLE.evaluation.ablation, ks: [2] } } });
  const { rows } = await study(WHOLE);
  expect(rows.map(({ k }) => k)).toEqual([...first.rows.map(({ k }) => k), 2]);
  expect(existsSync(join(out, 'earlier'))).toBe(false);
});
