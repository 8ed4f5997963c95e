// Needs Debian's slurmctld, slurmd, slurm-client, munge and iproute2, and is run as root.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { digestsOf, runLocos } from '../tests/support/commands';
import { scratchFolder, tinyCheckpoint } from '../tests/support/fixtures';
import { startSlurm } from './support/slurm';

test('a study on Slurm, with one task killed and requeued, gives the bytes of an unsharded run', async () => {
  const { env, call, addresses } = await startSlurm();
  expect(addresses).toEqual([expect.stringMatching(/^127\./), expect.stringMatching(/^127\./)]);
  const study = ['--model', tinyCheckpoint('olmo2'), '--answers', 'forced', '--limit', 60, '--eval-limit', 6];
  const out = join(scratchFolder(), `it's "a" $HOME 100%j\nstudy`);
  const submit = ['submit', '--slurm', '--shards', 4, '--sbatch=--time=20', '--threads', 1, '--memory', 1.7];
  const { jobs } = JSON.parse(await runLocos([...submit, ...study, '--out', out, '--json'], { env }));
  const task = `${jobs[0].id}_1`;
  const log = join(dirname(jobs[0].script), `detect-${task}.log`);
  const logged = () => (existsSync(log) ? readFileSync(log, 'utf8') : '');

  await vi.waitUntil(() => /^detect \d/m.test(logged()), { timeout: 300_000, interval: 5 });
  // What pre-emption does: Slurm kills the task and puts it back in the queue.
  call('scontrol', 'requeue', task);
  await vi.waitUntil(() => call('squeue', '--noheader', '--format=%T', `--jobs=${task}`) === 'PENDING', {
    timeout: 60_000,
    interval: 200,
  });
  expect(logged()).not.toContain('has finished');
  call('scontrol', 'update', `JobId=${task}`, 'StartTime=now');
  await vi.waitUntil(() => call('squeue', '--noheader') === '', { timeout: 900_000, interval: 1000 });

  expect(logged()).toMatch(/DUE TO JOB REQUEUE.*Shard 1\/4 has finished round 1 of 2/s);
  expect(readdirSync(dirname(log)).filter((name) => name.endsWith('.log'))).toHaveLength(10);
  const alone = scratchFolder();
  await runLocos(['run', ...study, '--out', alone]);
  expect(digestsOf(out)).toEqual(digestsOf(alone));
  console.log(`${Object.keys(digestsOf(out)).length} files are the same.`);
});
