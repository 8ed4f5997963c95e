import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { totalmem } from 'node:os';
import { join } from 'node:path';
import { cudaDevice } from '@locos/model-cuda';
import { cpuDevice } from '@locos/model-onnx';
import { beforeAll, expect, test, vi } from 'vitest';
import { sharesOf } from '../apps/cli/src/commands/study/several-devices';
import { JointProgress } from '../apps/cli/src/terminal/joint-progress';
import { digestsOf, runLocos, startLocos } from './support/commands';
import { readJson, scratchFile, scratchFolder, tinyCheckpoint } from './support/fixtures';

const model = tinyCheckpoint('olmo2');
const SMALL = ['--model', model, '--answers', 'forced', '--limit', 8, '--lengths', 500, '--max-new-tokens', 3];
const STUDY = ['run', ...SMALL, '--scorer', 'locos', '--k', 1, '--control', 'bottom'];
const single = scratchFolder();
beforeAll(() => runLocos([...STUDY, '--device', 'cpu', '--out', single]));

const unitsIn = (out) =>
  existsSync(join(out, 'units')) ? readdirSync(join(out, 'units')).filter((name) => name.endsWith('.unit')) : [];

/** Starts the study on two devices, and waits until some of it is stored. The first worker only leads. */
async function startTwo(out) {
  const { child, ended } = startLocos([...STUDY, '--device', 'cpu,cpu', '--out', out]);
  const stored = unitsIn(out).length;
  const workers = await vi.waitUntil(
    () => {
      const ids = readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8').trim().split(' ');
      return ids.length === 3 && unitsIn(out).length > stored && ids.map(Number);
    },
    { timeout: 100_000, interval: 5 },
  );
  return { child, ended, workers };
}

test('a list in a config file gives the files of one run, and says each thing once', async () => {
  const out = scratchFolder();
  const config = scratchFile('study.yaml', 'device: cpu, cpu\n');
  const { code, stdout, stderr } = await startLocos([...STUDY, '--config', config, '--out', out, '--json']).ended;
  expect(code, stderr).toBe(0);
  expect(JSON.parse(stdout).rows.length).toBeGreaterThan(1);
  expect(stderr.match(/^(Sharing|Round).*/gm)).toEqual([
    'Sharing the work between cpu, cpu.',
    'Round 1 of 2 is merged, and the heads are ranked.',
  ]);
  // They record the config file.
  const recordOf = (folder) => ({ ...readJson(folder, 'run.json'), command: undefined });
  const othersOf = (folder) => ({
    ...digestsOf(folder),
    'run.json': '',
    'report.html': '',
    '.locos.sha256': '',
    '.locos.seal': '',
  });
  expect([recordOf(out), othersOf(out)]).toEqual([recordOf(single), othersOf(single)]);
});

test.runIf(existsSync(`/proc/self/task/${process.pid}/children`))(
  'a dead worker and Ctrl-C each stop every process, and lose nothing',
  async () => {
    const out = scratchFolder();
    const alive = ({ workers }) => workers.filter((id) => existsSync(`/proc/${id}`));
    const failing = await startTwo(out);
    process.kill(failing.workers[2], 'SIGKILL');
    expect(await failing.ended).toMatchObject({ code: 2, stderr: expect.stringMatching(/killed.*\n.*worker on cpu/) });
    expect(alive(failing)).toEqual([]);

    const interrupted = await startTwo(out);
    interrupted.child.kill('SIGINT');
    expect(await interrupted.ended).toMatchObject({ code: 130, stderr: expect.stringMatching(/Interrupted.*\n$/) });
    expect(alive(interrupted)).toEqual([]);

    const stored = unitsIn(out).map((name) => join(out, 'units', name));
    const before = stored.map((path) => statSync(path).ino);
    await runLocos([...STUDY, '--device', 'cpu', '--out', out]);
    expect(stored.map((path) => statSync(path).ino)).toEqual(before);
    expect(digestsOf(out)).toMatchObject(digestsOf(single));
  },
);

test.each([[['eval', '--model', model]], [['detect', ...SMALL, '--shard', '0/2']]])(
  '%j refuses a list',
  async (args) => {
    const { code, stderr } = await startLocos([...args, '--device', 'cpu', '--device', 'cpu']).ended;
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^error: --device cpu,cpu names several.*Give one/)]);
  },
);

test('workers divide the cores, and the memory of a device that they share', () => {
  const named = (device, ...names) => names.map((name) => ({ name, device }));
  const shares = sharesOf(named(cudaDevice, 'cuda:0', 'cuda:0', 'cuda:1'), { threads: 7, memory: 60e9 });
  expect(shares.map(({ shard, threads, memory }) => [shard.index, shard.count, threads, memory])).toEqual([
    [0, 3, 2, 30],
    [1, 3, 2, 30],
    [2, 3, 2, 60],
  ]);
  expect(sharesOf(named(cudaDevice, 'cuda:0', 'cuda:1'), { threads: 1 })[1]).toMatchObject({
    threads: 1,
    memory: undefined,
  });
  expect(sharesOf(named(cpuDevice, 'cpu', 'cpu'), {})[1].memory).toBeLessThan(totalmem() / 2e9);
});

test("progress adds up the workers', and gives the time of the slowest", () => {
  const status = { show: vi.fn(), print: vi.fn() };
  const joint = new JointProgress(2, status);
  const progress = (stage, done, secondsLeft) => ({
    type: 'progress',
    stage,
    done,
    total: 10,
    tokensPerSecond: 100,
    secondsLeft,
  });
  joint.show(0, { type: 'estimate', bytes: 1, seconds: 60 });
  joint.show(1, { type: 'estimate', bytes: 1, seconds: 40 });
  expect(status.print.mock.calls).toEqual([['From scratch this round takes about 60 s.']]);
  joint.show(0, progress('detect', 3, 50));
  joint.show(1, progress('detect', 10, 20));
  joint.show(1, progress('calibrate', 1, 70));
  expect(status.show).toHaveBeenLastCalledWith({ ...progress('detect', 13, 70), total: 20, tokensPerSecond: 200 });
  joint.finish(0);
  joint.show(1, progress('calibrate', 2, 5));
  expect(status.show).toHaveBeenLastCalledWith(progress('calibrate', 2, 5));
});
