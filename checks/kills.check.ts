import { existsSync, mkdirSync, readdirSync, statSync, utimesSync, watch } from 'node:fs';
import { join } from 'node:path';
import { readResults } from '@locos/runner';
import { expect, test } from 'vitest';
import { digestsOf, runLocos, startLocos } from '../tests/support/commands';
import { scratchFolder, tinyCheckpoint } from '../tests/support/fixtures';
import { seededRandom } from '../tests/support/random';

const KILLS = { computing: 30, publishing: 20 };
const STUDY = [
  'run',
  '--model',
  tinyCheckpoint('olmo2'),
  '--threads',
  1,
  '--answers',
  'forced',
  '--limit',
  24,
  '--eval-limit',
  20,
  '--lengths',
  600,
  '--k',
  '1,2,5',
];
const WATCHED = { computing: ['units'], publishing: ['.', 'heads', 'scores', 'figures'] };

/** Kills both processes at the given change to the watched folders. Counting changes suits a machine of any speed. */
async function killAt(out, folders, change) {
  const { child, ended } = startLocos([...STUDY, '--out', out], { detached: true });
  let seen = 0;
  const watchers = folders.map((folder) => {
    mkdirSync(join(out, folder), { recursive: true });
    return watch(join(out, folder), () => ++seen === change && process.kill(-child.pid, 'SIGKILL'));
  });
  const { code, stderr } = await ended;
  for (const watcher of watchers) watcher.close();
  expect(code, stderr).toBeNull();
}

const unitsIn = (out) =>
  readdirSync(join(out, 'units'))
    .filter((name) => name.endsWith('.unit'))
    .map((name) => `${name} ${statSync(join(out, 'units', name)).ino}`);

test('50 kills lose nothing, count nothing twice and leave nothing behind', async () => {
  const random = seededRandom(2027);
  const [out, unbroken] = [scratchFolder(), scratchFolder()];
  await runLocos([...STUDY, '--out', unbroken]);
  const seen = { computing: 0, publishing: 0, drafts: new Set() };
  let stored = [];
  for (const [phase, kills] of Object.entries(KILLS)) {
    for (let kill = 0; kill < kills; kill++) {
      // Spares all but the last command the 20 s that a dead process's lock takes to go stale.
      if (existsSync(join(out, '.results.lock'))) utimesSync(join(out, '.results.lock'), 0, 0);
      await killAt(out, WATCHED[phase], 1 + random.below(phase === 'computing' ? 16 : 70));
      seen[existsSync(join(out, '.results.lock')) ? 'publishing' : 'computing']++;
      for (const path of Object.keys(digestsOf(out))) if (path.endsWith('.draft')) seen.drafts.add(path);
      // A unit that was computed again would have another inode.
      expect(unitsIn(out)).toEqual(expect.arrayContaining(stored));
      stored = unitsIn(out);
      if (existsSync(join(out, 'run.json'))) await readResults(out);
    }
  }
  await runLocos([...STUDY, '--out', out]);
  console.log({ ...seen, drafts: seen.drafts.size, units: stored.length, files: Object.keys(digestsOf(out)).length });
  expect(seen).toMatchObject(KILLS);
  expect(seen.drafts.size).toBeGreaterThan(0);
  expect(unitsIn(out)).toEqual(stored);
  expect(digestsOf(out)).toEqual(digestsOf(unbroken));
  expect(readdirSync(out)).toEqual(readdirSync(unbroken));
});
