import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { hostname, tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  server.close();
  return port;
}

/** A cluster of one node with four cores, on loopback, that lasts as long as the test. */
export async function startSlurm() {
  // Slurm binds to whatever the machine's name resolves to.
  const { address } = await lookup(hostname(), 4);
  if (!address.startsWith('127.'))
    throw new Error(`${hostname()} resolves to ${address}. This check listens on loopback only.`);
  const folder = mkdtempSync(join(tmpdir(), 'locos-slurm-'));
  chmodSync(folder, 0o755);
  const at = (name) => join(folder, name);
  const { username } = userInfo();
  const ports = [await freePort(), await freePort()];
  writeFileSync(at('key'), randomBytes(128), { mode: 0o600 });
  writeFileSync(
    at('slurm.conf'),
    `ClusterName=check
SlurmctldHost=${hostname().split('.')[0]}(${address})
SlurmctldPort=${ports[0]}
SlurmdPort=${ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=${username}
SlurmdUser=${username}
AuthInfo=socket=${at('munge')},cred_expire=10
StateSaveLocation=${at('state')}
SlurmdSpoolDir=${at('spool')}
SlurmctldPidFile=${at('slurmctld.pid')}
SlurmdPidFile=${at('slurmd.pid')}
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
DefMemPerCPU=2000
SchedulerParameters=sched_interval=1,batch_sched_delay=0
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=node NodeAddr=${address} CPUs=4 RealMemory=8000
PartitionName=main Nodes=node Default=YES
`,
  );
  const env = { ...process.env, SLURM_CONF: at('slurm.conf') };
  const call = (program, ...args) => execFileSync(program, args, { env, encoding: 'utf8', stdio: 'pipe' }).trim();
  const daemons = [];
  const start = (program, ...args) => {
    const child = spawn(program, args, { env, stdio: 'ignore' });
    daemons.unshift({ child, closed: once(child, 'close') });
  };
  onTestFinished(async () => {
    try {
      call('scancel', '--partition=main');
      await vi.waitUntil(() => call('squeue', '--noheader') === '', { timeout: 60_000, interval: 500 });
    } finally {
      for (const { child, closed } of daemons) {
        child.kill();
        await closed;
      }
      rmSync(folder, { recursive: true });
    }
  }, 120_000);

  start(
    'munged',
    '--foreground',
    `--socket=${at('munge')}`,
    `--key-file=${at('key')}`,
    `--pid-file=${at('munge.pid')}`,
    `--seed-file=${at('seed')}`,
  );
  await vi.waitFor(() => call('munge', '--no-input', `--socket=${at('munge')}`), { timeout: 20_000, interval: 200 });
  start('slurmctld', '-D');
  start('slurmd', '-D', '-N', 'node');
  await vi.waitUntil(() => call('sinfo', '--noheader', '--format=%T') === 'idle', { timeout: 60_000, interval: 500 });
  const listening = call('ss', '-Hltn', ports.map((port) => `sport = :${port}`).join(' or '));
  return { env, call, addresses: listening.split('\n').map((line) => line.split(/\s+/)[3]) };
}
