import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkCores, checkMemory, cpuQuota } from '../apps/cli/src/commands/machine/doctor/hardware';
import { jobsOf } from '../apps/cli/src/commands/machine/slurm/jobs';
import { digestsOf, runLocos, startLocos } from './support/commands';
import { scratchFile, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { folderWith } from './support/folders';

const model = tinyCheckpoint('olmo2');
const SMALL = ['--answers', 'forced', '--limit', 2, '--lengths', 500, '--max-new-tokens', 3, '--scorer', 'locos'];
const AWKWARD = `a b'c"d $(touch ran) \`touch ran\` $HOME %j!\n#SBATCH --x;`;
const works = (program, ...args) => spawnSync(program, args).status === 0;

/** Serves the tiny model under any name, or answers everything with `status`. */
async function startHub(status?: number) {
  const server = createServer(({ url }, response) => {
    const path = join(model, basename(url));
    if (status || !existsSync(path)) return response.writeHead(status ?? 404).end();
    const body = readFileSync(path);
    const etag = createHash('sha256').update(body).digest('hex');
    response.writeHead(200, { 'x-repo-commit': 'a'.repeat(40), etag, 'content-length': body.length }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  const home = scratchFolder();
  const env = {
    HF_ENDPOINT: `http://127.0.0.1:${port}`,
    HF_HOME: home,
    HF_HUB_CACHE: join(home, 'hub'),
    HF_HUB_OFFLINE: '0',
    no_proxy: '*',
  };
  return { port, env };
}

describe('submit', () => {
  /** Programs that log their arguments, in place of Slurm's. `checks/slurm.check.ts` uses the real ones. */
  function fakeSlurm(sbatch: string) {
    const log = 'printf "%s\\0" "$@" >> "$0.log"';
    const bin = folderWith({
      sbatch: `#!/bin/sh\n${log}\necho >> "$0.count"\nn=$(wc -l < "$0.count")\n${sbatch}`,
      scancel: `#!/bin/sh\n${log}`,
    });
    for (const name of readdirSync(bin)) chmodSync(join(bin, name), 0o755);
    return {
      env: { PATH: `${bin}:${process.env.PATH}` },
      argumentsOf: (name) =>
        readFileSync(join(bin, `${name}.log`), 'utf8')
          .split('\0')
          .slice(0, -1),
    };
  }

  test('chains four jobs, whose scripts run the study in a folder of any name with the hub out of reach', async () => {
    const [slurm, hub] = [fakeSlurm('echo "$((n + 10));cluster"'), await startHub()];
    const cwd = join(scratchFolder(), AWKWARD);
    mkdirSync(cwd);
    const args = [
      'submit',
      '--model',
      'some/tiny',
      '--shards',
      1,
      ...SMALL,
      '--slurm',
      '--k',
      1,
      '--control',
      'none',
      '--sbatch',
      '--time=5',
      '--out',
      AWKWARD,
      '--json',
    ];
    const { jobs } = JSON.parse(await runLocos(args, { cwd, env: { ...hub.env, ...slurm.env } }));
    expect(jobs.map(({ name, id }) => `${name} ${id}`)).toEqual(['detect 11', 'merge 12', 'ablate 13', 'report 14']);
    expect(
      slurm
        .argumentsOf('sbatch')
        .filter((word) => /^--(array|dependency|time)/.test(word))
        .join(' '),
    ).toBe(
      '--array=0-0 --time=5 --time=5 --dependency=afterok:11 --array=0-0 --time=5 --dependency=afterok:12 --time=5 --dependency=afterok:13',
    );
    const env = {
      PATH: process.env.PATH,
      HF_ENDPOINT: (await startHub(404)).env.HF_ENDPOINT,
      SLURM_ARRAY_TASK_ID: '0',
      SLURM_CPUS_ON_NODE: '1',
    };
    const printed = jobs.map(({ script }) =>
      execFileSync('bash', [script], { env, cwd, encoding: 'utf8', stdio: 'pipe' }),
    );
    expect(readFileSync(jobs[0].script, 'utf8')).toContain('--device cpu');
    expect(printed[1]).toContain('run shards 0/1 to 0/1 again');
    expect(printed[3]).toContain('Report: ');
    expect(readdirSync(cwd)).toEqual([AWKWARD]);
    expect(existsSync(join(cwd, AWKWARD, 'ablation.json'))).toBe(true);
  });

  test('cancels the chain if Slurm refuses a part of it', async () => {
    const { env, argumentsOf } = fakeSlurm('[ $n -lt 3 ] && echo $n || { echo too many jobs >&2; exit 1; }');
    const { code, stderr } = await startLocos(['submit', '--slurm', '--shards', 2, '--model', model, ...SMALL], { env })
      .ended;
    expect([code, stderr]).toEqual([2, expect.stringMatching(/"ablate".*too many jobs.*cancelled/s)]);
    expect(argumentsOf('scancel')).toEqual(['1', '2']);
  });

  test.each([
    [
      ['--device', 'cuda'],
      ['--gres=gpu:1', undefined],
    ],
    [
      ['--precision', 'bf16'],
      ['--gres=gpu:1', undefined],
    ],
    [['--sbatch=--gpus=h100:1'], ['--gpus=h100:1', undefined]],
    [
      ['--sbatch=--gres=gpu:a100:1,tmp:9', '--sbatch=--mem-per-gpu=9G'],
      ['--gres=gpu:a100:1,tmp:9,--mem-per-gpu=9G', '--gres=tmp:9'],
    ],
  ])('with %j asks for GPUs, from a machine that has none', async (options, [ofArrays, ofMerges]) => {
    const args = ['submit', '--slurm', '--shards', 2, '--model', model, ...SMALL, '--memory', 70, ...options];
    const { jobs } = JSON.parse(await runLocos([...args, '--dry-run', '--json']));
    const asked = jobs.map(
      ({ sbatch }) => sbatch.filter((word) => /^--(gres|gpus|mem)/.test(word)).join() || undefined,
    );
    expect(asked).toEqual([ofArrays, ofMerges, ofArrays, ofMerges]);
    const [array, merge] = jobs.map(({ script }) => readFileSync(script, 'utf8'));
    expect(array.match(/--(memory|device) \S+/g)).toEqual(['--memory 70', '--device cuda']);
    expect(merge).not.toContain('--plan');
  });

  test('passes on nothing of the allocation that it is called in', async () => {
    const { env, argumentsOf } = fakeSlurm('env | grep ^SLURM_ | tr "\\n" "\\0" >> "$0.env.log"; echo $n');
    const inside = { SLURM_JOB_ID: '7', SLURM_CPUS_PER_TASK: '64', SLURM_MEM_PER_NODE: '9', SLURM_CONF: '/etc/mine' };
    await runLocos(['submit', '--slurm', '--shards', 2, '--model', model, ...SMALL], { env: { ...env, ...inside } });
    expect(argumentsOf('sbatch.env')).toEqual(Array(4).fill('SLURM_CONF=/etc/mine'));
  });

  test('leaves the choice of cards to Slurm', async () => {
    const { code, stderr } = await startLocos(['submit', '--slurm', '--shards', 2, '--device', 'cuda:0,cuda:1']).ended;
    expect([code, stderr]).toEqual([2, expect.stringContaining('Give --device cuda, and as many --shards')]);
  });

  test.each([
    [{ SLURM_CPUS_PER_TASK: '4', SLURM_MEM_PER_NODE: '10000' }, '4', 8.91],
    [{ SLURM_MEM_PER_CPU: '1000' }, '6', 5.346],
    [{}, '6', undefined],
  ])('takes threads and memory from %o', (allocation, threads, memory) => {
    const study = {
      program: ['printf', '%s\\0'],
      runOptions: [AWKWARD, '\\', ''],
      cwd: '/',
      out: '/o',
      folder: '/50%',
      cache: '/c',
      plan: 'p',
      rounds: 2,
      shards: 8,
    };
    const [{ script, options }] = jobsOf(study);
    const env = { PATH: process.env.PATH, SLURM_ARRAY_TASK_ID: '5', SLURM_CPUS_ON_NODE: '6', ...allocation };
    const words = execFileSync('bash', [scratchFile('job.sh', script)], { env, encoding: 'utf8' }).split('\0');
    expect(words.map((word) => (word.endsWith('e-9') ? Number(word) : word))).toEqual([
      ...['run', AWKWARD, '\\', '', '--threads', threads],
      ...(memory ? ['--memory', memory] : []),
      ...['--shard', '5/8', ''],
    ]);
    expect(options).toContain('--output=/50%%/detect-%A_%a.log');
  });
});

test.runIf(works('unshare', '-rm', 'mount', '-t', 'tmpfs', 'none', scratchFolder()))(
  'a full disk is named, and the same command then gives the bytes of an unbroken run',
  async () => {
    const [disk, copy, unbroken] = [scratchFolder(), scratchFolder(), scratchFolder()];
    const args = ['detect', '--model', model, ...SMALL, '--out'];
    const script = `mount -t tmpfs -o size=4k none "$DISK" && for size in 16k 10m; do "$@"; echo "exit $?" >&2; mount -o remount,size=$size "$DISK"; done; "$@" && cp -a "$DISK/." "$COPY"`;
    const through = ['unshare', '-rm', 'sh', '-c', script, 'sh'];
    const [{ code, stderr }] = await Promise.all([
      startLocos([...args, disk], { through, env: { DISK: disk, COPY: copy } }).ended,
      runLocos([...args, unbroken]),
    ]);
    expect(stderr.match(/^error: ENOSPC.*Free some space.*\nexit 2$/gm), stderr).toHaveLength(2);
    expect(code).toBe(0);
    expect(digestsOf(copy)).toEqual(digestsOf(unbroken));
  },
);

test.runIf(works('strace', '-f', '--seccomp-bpf', '-e', 'trace=connect', 'true'))(
  'a run connects to nothing but the hub, from native code too',
  async () => {
    const { port, env } = await startHub();
    const trace = join(scratchFolder(), 'trace');
    const through = ['strace', '-f', '--seccomp-bpf', '-o', trace, '-e', 'trace=connect,sendto,sendmsg,sendmmsg'];
    await runLocos(['run', '--model', 'some/tiny', ...SMALL, '--k', 1], { env, through });
    const addresses = readFileSync(trace, 'utf8').match(/\{sa_family=AF_INET.*?\}/g);
    expect([...new Set(addresses)]).toEqual([
      `{sa_family=AF_INET, sin_port=htons(${port}), sin_addr=inet_addr("127.0.0.1")}`,
    ]);
  },
);

describe('doctor', () => {
  test('finds a working runtime, cache and hub, and leaves nothing behind', async () => {
    const { env } = await startHub();
    expect(JSON.parse(await runLocos(['doctor', '--json'], { env }))).toMatchObject({
      runtime: { status: 'ok' },
      cuda: { status: expect.stringMatching(/ok|note/) },
      webgpu: { status: expect.stringMatching(/ok|note/) },
      cache: { facts: { path: env.HF_HUB_CACHE, writable: true } },
      hub: { status: 'ok', facts: { endpoint: env.HF_ENDPOINT } },
    });
    expect(readdirSync(env.HF_HOME)).toEqual([]);
  });

  test('gives the fix for a cache and a hub that do not work, and never shows the token', async () => {
    const env = { ...(await startHub(503)).env, HF_HUB_CACHE: scratchFile('file', ''), HF_TOKEN: 'hf_secret' };
    const { code, stdout, stderr } = await startLocos(['doctor'], { env }).ended;
    expect([code, stderr]).toEqual([2, 'error: These need a fix: cache, hub.\n']);
    expect(stdout).toMatch(/cache +problem.*\n +Make it a writable folder.*\nhub +problem.*\n.*HTTP 503.*HF_ENDPOINT/);
    expect(stdout).not.toContain('hf_secret');
  });

  test.each([
    [
      1.5,
      {
        'proc/self/cgroup': '0::/a/b\n',
        'sys/fs/cgroup/a/cpu.max': '150000 100000\n',
        'sys/fs/cgroup/a/b/cpu.max': 'max 100000\n',
      },
    ],
    [
      2,
      {
        'proc/self/cgroup': '3:cpuset:/\n2:cpu,cpuacct:/host/only\n',
        'sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us': '200000\n',
        'sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us': '100000\n',
      },
    ],
    [
      Infinity,
      {
        'proc/self/cgroup': '1:cpu:/\n',
        'sys/fs/cgroup/cpu/cpu.cfs_quota_us': '-1\n',
        'sys/fs/cgroup/cpu/cpu.cfs_period_us': '100000\n',
      },
    ],
    [Infinity, {}],
  ])('reads a quota of %d cores', (cores, files) => expect(cpuQuota(folderWith(files))).toBe(cores));

  test('says what a limit means', () => {
    expect(checkCores(64, 1.5).fix).toContain('--threads 2');
    expect(checkMemory(64e9, 4e9)).toMatchObject({ status: 'note', found: expect.stringContaining('allows 4.0 GB') });
  });
});
