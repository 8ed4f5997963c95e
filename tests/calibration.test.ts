import { join } from 'node:path';
import { mean, range } from '@locos/core';
import { listTrials, loadPlugins, mergeShards, resolveConfig, runShard, runStudy } from 'locos';
import { describe, expect, test } from 'vitest';
import { digestsOf } from './support/commands';
import { relativeError, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { createTestBackend, loadModel, runAll } from './support/models';

const plugins = await loadPlugins({});
const CHECKPOINT = tinyCheckpoint('olmo2');
const BASE = { model: CHECKPOINT, limit: 8, evalLimit: 1, lengths: [520, 600], maxNewTokens: 3, answers: 'forced' };
const SWEEP = { scorer: ['locos'], k: [2], control: ['none'] };

/** The rows that the network has taken in. */
let rows = 0;
async function createBackend() {
  const backend = await createTestBackend();
  const lookUp = (weight, tokens, scale) => {
    rows += tokens.length;
    return backend.memory.lookUp(weight, tokens, scale);
  };
  return { ...backend, memory: { ...backend.memory, lookUp }, measureSpeed: async () => 1e9 };
}
// Small blocks, so that prompts leave their prefix in the middle of one.
const load = () => loadModel(CHECKPOINT, { createBackend, limits: { blockSize: 64 } });

/** Settings whose model notes the rows of each call, and the means that the sweep puts in. */
function watched(part, config, change = (settings) => settings) {
  const settings = change(resolveConfig({ ...BASE, out: scratchFolder(), ...config }, plugins, part));
  const seen = { rows: { detecting: 0, calibrating: 0 }, vectors: new Map() };
  async function open() {
    const model = await load();
    async function* run(requests, options) {
      const before = rows;
      yield* model.run(requests, options);
      if (requests.some(({ watch }) => watch)) seen.rows.detecting += rows - before;
      else if (requests.some(({ means }) => means)) seen.rows.calibrating += rows - before;
      for (const { layer, heads, put } of requests.flatMap(({ interventions = [] }) => interventions))
        seen.vectors.set(`${layer} ${heads}`, put.vector);
    }
    return { ...model, load: async () => ({ ...model, run }) };
  }
  return { ...seen, out: settings.out, settings: { ...settings, adapter: { ...settings.adapter, open } } };
}

async function study(...args) {
  const seen = watched(...args);
  await runStudy(seen.settings);
  return { ...seen, total: seen.rows.detecting + seen.rows.calibrating };
}

const only = (out, pattern) => Object.entries(digestsOf(out)).filter(([path]) => pattern.test(path));

describe.each(['query-mean', 'output-mean'])('%s', (mode) => {
  test('run computes no more rows than detect, and gives the bytes of detect and then ablate', async () => {
    const run = await study('run', { ...SWEEP, mode });
    const detect = await study('detect', { scorer: ['locos'] });
    expect(run.total).toBe(detect.total);

    const { out } = detect;
    const heads = [join(out, 'heads', 'locos.json')];
    const ablate = await study('ablate', {
      ...SWEEP,
      mode,
      out,
      heads,
      scorer: undefined,
      answers: undefined,
      limit: 1,
    });
    expect(ablate.rows.calibrating).toBe(detect.total);
    const shared = /^(units|scores|heads)\/|^generations/;
    expect(only(out, shared)).toEqual(only(run.out, shared));
  });

  test('the means are over every token of each prompt, and then over the prompts', async () => {
    const { vectors, settings } = await study('run', { ...SWEEP, mode, k: [12] });
    const site = mode === 'query-mean' ? 'q' : 'z';
    const model = await load();
    const readings = [];
    for await (const { tokens } of listTrials({ ...settings, side: 'detection', limit: BASE.limit })) {
      const [{ read }] = await runAll(model, [{ tokens, watch: { sites: [site], from: 0 } }]);
      readings.push((await read([{ site, positions: range(0, tokens.length) }]))[0]);
    }
    expect([readings.length, vectors.size]).toEqual([BASE.limit, model.shape.layers]);
    for (const [name, vector] of vectors) {
      const [layer, ...heads] = name.split(/[ ,]/).map(Number);
      const meanAt = (head, index) =>
        mean(
          readings.map(({ shape, value }) =>
            mean(range(0, shape.steps).map((at) => value(at, { layer, head }, index))),
          ),
        );
      const expected = heads.flatMap((head) => range(0, model.shape.headDim).map((index) => meanAt(head, index)));
      expect(relativeError(vector, expected)).toBeLessThan(1e-5);
    }
  });
});

test('with generated answers too, the means are those that ablate takes alone', async () => {
  const config = { answers: 'generated', scorer: ['locos'], k: [2], control: ['none'] };
  // The tiny model answers nothing, so the study ends after detection, which has stored the means by then.
  const run = watched('run', config);
  await expect(runStudy(run.settings)).rejects.toThrow('0 of 8 passed');
  const ablate = { head: ['1-2'], control: ['none'], answers: undefined, evalLimit: undefined };
  const [after, alone] = [await study('ablate', { ...ablate, out: run.out }), await study('ablate', ablate)];
  expect([after.rows.calibrating, alone.rows.calibrating > 0]).toEqual([0, true]);
  expect(after.vectors).toEqual(alone.vectors);
});

test('the means do not depend on a limit above 50, and only the unit that holds the 50th prompt is run again', async () => {
  const config = { ...SWEEP, k: [12] };
  const [fifty, more] = [await study('run', { ...config, limit: 50 }), await study('run', { ...config, limit: 70 })];
  const byHead = ({ vectors }) =>
    new Map(
      [...vectors].flatMap(([name, vector]) => {
        const [layer, ...heads] = name.split(/[ ,]/);
        const width = vector.length / heads.length;
        return heads.map((head, place) => [`${layer}-${head}`, vector.slice(place * width, (place + 1) * width)]);
      }),
    );
  expect(byHead(more)).toEqual(byHead(fifty));
  // The prefix, which detection then starts from, and at most one unit of about 1,536 tokens.
  expect(more.rows.calibrating - fifty.rows.calibrating).toBeLessThan(1536 + 600);
  expect(fifty.rows.calibrating).toBeLessThan(600);
});

test('a scorer that watches the whole prompt keeps its own pass, and the means keep their bits', async () => {
  const watchingAll = (settings) => {
    const [scorer] = settings.detection.scorers;
    const scorers = [{ ...scorer, observe: { ...scorer.observe, watchFrom: () => 0 } }];
    return { ...settings, detection: { ...settings.detection, scorers } };
  };
  const [plain, whole] = [await study('run', SWEEP), await study('run', SWEEP, watchingAll)];
  expect(whole.rows.calibrating).toBe(plain.total);
  expect(whole.vectors).toEqual(plain.vectors);
});

test('shards after a detect compute the means in round 1, and end with the bytes of one process', async () => {
  const { out } = await study('detect', { scorer: ['locos'] });
  const calibrating = [];
  for (const _ of range(0, 2)) {
    const { settings, rows: seen } = watched('run', { ...SWEEP, out });
    for (const index of range(0, 2)) await runShard(settings, { index, count: 2 });
    await mergeShards({ out });
    calibrating.push(seen.calibrating > 0);
  }
  expect(calibrating).toEqual([true, false]);
  expect(digestsOf(out)).toEqual(digestsOf((await study('run', SWEEP)).out));
});
