import { cpSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf, range } from '@locos/core';
import { writeWhole } from '@locos/core/internal';
import { loadPlugins, mergeShards, readResults, resolveConfig, runShard, runStudy } from 'locos';
import { describe, expect, test, vi } from 'vitest';
import { digestsOf } from './support/commands';
import { readJson, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { folderWith } from './support/folders';

/** Stands for a crash: after this many renames and removals, none works any more. */
const disk = vi.hoisted(() => ({ changesLeft: Infinity, beforeRename: undefined }));
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  const failing =
    (change) =>
    async (...args) => {
      if (disk.changesLeft-- <= 0) throw new Error('crashed');
      return change(...args);
    };
  const rename = failing(async (from, to) => {
    disk.beforeRename?.(from, to);
    return real.rename(from, to);
  });
  return { ...real, rename, rm: failing(real.rm) };
});

// Timing the machine at each of the many loads would take longer than the studies.
vi.mock('../packages/model-onnx/src/backend', async (original) => {
  const { createOnnxBackend } = await original();
  return {
    createOnnxBackend: async (threads) => ({ ...(await createOnnxBackend(threads)), measureSpeed: async () => 1e9 }),
  };
});

const plugins = await loadPlugins({});
const BASE = {
  model: tinyCheckpoint('olmo2'),
  threads: 1,
  answers: 'forced',
  limit: 6,
  evalLimit: 2,
  lengths: [450],
  maxNewTokens: 1,
  scorer: ['locos', 'wu'],
  k: [1, 2],
  control: ['bottom'],
};
const settingsOf = (part, out, config = {}) => resolveConfig({ ...BASE, ...config, out }, plugins, part);

async function unsharded(part, config?, out = scratchFolder()) {
  await runStudy(settingsOf(part, out, config));
  return out;
}
async function runAllShards(settings, count) {
  for (const index of range(1, count).reverse()) await runShard(settings, { index, count });
  return runShard(settings, { index: 0, count });
}

/** Settings whose model has room for every cache or for none, as it would on a machine of another size. */
function withCache(settings, hasRoom) {
  const open = async (...args) => {
    const handle = await settings.adapter.open(...args);
    const load = async (workload) => {
      const model = await handle.load(workload);
      return { ...model, cachesFit: () => hasRoom };
    };
    return { ...handle, load };
  };
  return { ...settings, adapter: { ...settings.adapter, open } };
}

describe('shards give the bytes of one process', () => {
  test.each([
    [
      'run',
      2,
      3,
      {
        experiments: {
          more: {
            scorer: ['wu'],
            answers: 'forced',
            limit: 1,
            lengths: [450],
            maxNewTokens: 1,
            ablate: ['locos'],
            k: [3],
            control: ['none'],
          },
          plain: { limit: 1, lengths: [450], maxNewTokens: 1 },
        },
      },
    ],
    ['detect', 1, 5, {}],
    ['ablate', 1, 3, { head: ['1-2', '0-1'], k: undefined, control: ['random'] }],
  ])('%s, in %i round(s) of %i', async (part, rounds, count, config) => {
    const out = scratchFolder();
    for (const round of range(1, rounds + 1)) {
      expect(await runAllShards(settingsOf(part, out, config), count)).toMatchObject({ round, rounds });
      expect(await mergeShards({ out })).toMatchObject({ round, rounds });
    }
    expect(digestsOf(out)).toEqual(digestsOf(await unsharded(part, config)));
  });

  test('on machines with different memory', async () => {
    const config = {
      head: ['1-2'],
      k: undefined,
      control: ['random'],
      controlSeeds: 3,
      evalLimit: 6,
      lengths: [800],
      mode: 'query-zero',
    };
    const out = scratchFolder();
    for (const [index, hasRoom] of [true, false].entries())
      await runShard(withCache(settingsOf('ablate', out, config), hasRoom), { index, count: 2 });
    await mergeShards({ out });
    expect(digestsOf(out)).toEqual(digestsOf(await unsharded('ablate', config)));
  });
});

test('merge names the missing shards of each round, and a shard that runs twice stays in its round', async () => {
  const out = scratchFolder();
  const shard = (index) => runShard(settingsOf('run', out), { index, count: 3 });
  await expect(mergeShards({ out })).rejects.toThrow('No shard has run');
  await shard(1);
  await expect(mergeShards({ out })).rejects.toThrow('round 1 of 2: 0/3, 2/3.');
  await Promise.all([shard(0), shard(2)]);
  expect(await shard(2)).toMatchObject({ round: 1 });
  await mergeShards({ out });
  await shard(0);
  await expect(mergeShards({ out })).rejects.toThrow('round 2 of 2: 1/3, 2/3.');
});

test('other options or another count in one folder are plans apart, and merge does not guess', async () => {
  const out = scratchFolder();
  await runShard(settingsOf('detect', out), { index: 0, count: 2 });
  await runShard(settingsOf('detect', out, { seed: 7 }), { index: 1, count: 2 });
  const { plan } = await runAllShards(settingsOf('detect', out), 3);
  await expect(mergeShards({ out })).rejects.toThrow(new RegExp(`\`plan\` ID.*${plan}: [^\\n]*3 of 3 shards`, 's'));
  await expect(mergeShards({ out, plan: '../..' })).rejects.toThrow('No shard of plan');
  await mergeShards({ out, plan });
  expect(digestsOf(out)).toMatchObject(digestsOf(await unsharded('detect')));
});

test('two commands at once on one folder leave one of them whole, and the other under earlier', async () => {
  const out = scratchFolder();
  await Promise.all([1, 2].map((seed) => unsharded('detect', { seed }, out)));
  const [archive, ...others] = readdirSync(join(out, 'earlier'));
  const results = (folder) =>
    Object.entries(digestsOf(folder)).filter(([path]) => /^(heads|scores|run|report)/.test(path));
  const alone = [results(await unsharded('detect', { seed: 1 })), results(await unsharded('detect', { seed: 2 }))];
  expect(others).toEqual([]);
  expect(alone[0]).not.toEqual(alone[1]);
  expect([results(out), results(join(out, 'earlier', archive))]).toEqual(expect.arrayContaining(alone));
});

test('more trials on a grid, another k and another control compute only what is new', async () => {
  const out = scratchFolder();
  const units = (folder) =>
    readdirSync(join(folder, 'units')).map((name) => `${name} ${statSync(join(folder, 'units', name)).ino}`);
  // A unit that is computed again is renamed into place, and so has another inode.
  async function added(part, config) {
    const before = units(out);
    await unsharded(part, config, out);
    expect(units(out)).toEqual(expect.arrayContaining(before));
    return units(out).length - before.length;
  }
  const first = { mode: 'query-zero', depths: [0, 50], scorer: ['locos'], k: [1], control: ['none'], evalLimit: 1 };
  await unsharded('run', first, out);
  // A condition is one unit of answers and one of filler loss.
  expect(await added('run', { ...first, k: [1, 3] })).toBe(2);
  expect(await added('run', { ...first, k: [3], control: ['bottom'] })).toBe(2);
  expect(await added('run', first)).toBe(0);

  await added('detect', { ...first, limit: 24 });
  const further = await added('detect', { ...first, limit: 30 });
  const afresh = units(await unsharded('detect', { ...first, limit: 30 })).length;
  // Six short trials fill the last unit and at most begin another.
  expect([1, 2]).toContain(further);
  expect(afresh).toBeGreaterThan(2);
});

test('a crash at any step of replacing results leaves a folder that opens, and the same command finishes the job', async () => {
  const start = await unsharded('detect', { scorer: ['wu', 'attention'], limit: 1 });
  const config = { scorer: ['locos'], limit: 1 };
  await unsharded('detect', config, start);
  const { plan } = await runAllShards(settingsOf('detect', start, config), 1);
  // The file that differs is archived and replaced, and the two other scorers must survive.
  writeFileSync(join(start, 'heads', 'locos.json'), `${readFileSync(join(start, 'heads', 'locos.json'))}\n`);
  const copy = () => {
    const out = scratchFolder();
    cpSync(start, out, { recursive: true });
    return out;
  };
  const unbroken = copy();
  await mergeShards({ out: unbroken, plan });
  expect(readdirSync(join(unbroken, 'earlier'))).toHaveLength(1);

  // From the archive's last file to the first new ones.
  for (const changes of range(0, 11)) {
    const out = copy();
    disk.beforeRename = (_, path) => {
      if (/earlier.*report\.html$/.test(path)) Object.assign(disk, { changesLeft: changes, beforeRename: undefined });
    };
    await expect(mergeShards({ out })).rejects.toThrow('crashed');
    disk.changesLeft = Infinity;
    expect(Object.keys((await readResults(out)).scores)).toEqual(expect.arrayContaining(['wu', 'attention']));
    await mergeShards({ out });
    expect(digestsOf(out), `after ${changes} changes`).toEqual(digestsOf(unbroken));
  }
});

test('a write outlives the removal of its draft', async () => {
  const path = join(scratchFolder(), 'file');
  disk.beforeRename = (draft) => {
    disk.beforeRename = undefined;
    rmSync(draft);
  };
  await writeWhole(path, [Buffer.from('a'), Buffer.from('b')].values());
  expect(readFileSync(path, 'utf8')).toBe('ab');
});

describe('a folder that names paths outside it touches nothing there', () => {
  async function tamper(change) {
    const around = folderWith(
      Object.fromEntries(['x', 'x.json', 'x.npy', 'x.svg', 'x.unit'].map((name) => [name, 'mine'])),
    );
    const out = join(around, 'out');
    const outside = () => Object.entries(digestsOf(around)).filter(([path]) => !path.startsWith('out/'));
    const { plan } = await runAllShards(settingsOf('detect', out, { scorer: ['wu'], limit: 2 }), 1);
    await mergeShards({ out });
    const before = outside();
    await change(out, plan);
    expect(outside()).toEqual(before);
    expect(Object.values(digestsOf(out))).not.toContain(before[0][1]);
  }

  test('in run.json', () =>
    tamper(async (out) => {
      const run = readJson(out, 'run.json');
      run.detection.scorers['../../x'] = { ...run.detection.scorers.wu, terms: ['/../../../../x'] };
      folderWith({ 'run.json': JSON.stringify(run) }, out);
      await expect(readResults(out)).rejects.toThrow('..%2F..%2Fx.json does not exist');
      await mergeShards({ out });
    }));

  test('as a link', () =>
    tamper(async (out) => {
      rmSync(join(out, 'heads'), { recursive: true });
      symlinkSync('..', join(out, 'heads'));
      await expect(mergeShards({ out })).rejects.toThrow('heads is a link');
      rmSync(join(out, 'heads'));
    }));

  test('in a plan', () =>
    tamper(async (out, plan) => {
      const { count, manifest } = readJson(out, 'shards', plan, 'plan.json');
      manifest.experiments.push({ ...manifest.experiments[0], name: '/../../../x' });
      const text = JSON.stringify({ count, manifest });
      folderWith({ [`shards/${plan}/plan.json`]: text }, out);
      await expect(mergeShards({ out })).rejects.toThrow('has been changed');
      const id = hashOf(count, { ...manifest.run, versions: undefined }, manifest.experiments).slice(0, 12);
      folderWith({ [`shards/${id}/plan.json`]: text, [`shards/${id}/1-0.done`]: '' }, out);
      await mergeShards({ out, plan: id });
      expect(readdirSync(join(out, 'heads'))).toContain('wu.%2F..%2F..%2F..%2Fx.json');
    }));

  test('in a step that awaits finishing', () =>
    tamper((out) => {
      folderWith({ '.locos-pending/commit.json': JSON.stringify({ '../x.json': null }) }, out);
      return expect(mergeShards({ out })).rejects.toThrow('commit.json');
    }));
});
