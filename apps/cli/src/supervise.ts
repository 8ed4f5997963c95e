import { type ChildProcess, fork } from 'node:child_process';
import type { StudyEvent } from '@locos/runner';
import { type Ending, EXIT, type Share, type SupervisorMessage, type Task, type WorkerMessage } from './protocol';
import { JointProgress } from './terminal/joint-progress';
import { Status } from './terminal/status';

const RESUME = 'Run the same command again to go on from the stored work.';
/**
 * Much of loading a model is page faults. glibc reads this as a process starts, and other systems ignore it. With huge
 * pages it can waste 2 MB each time its heap grows, so the heap grows in long steps. Setting those stops it from raising
 * the size up to which it uses freed memory again, so that is set too.
 */
const HUGE_PAGES = {
  GLIBC_TUNABLES: 'glibc.malloc.hugetlb=1:glibc.malloc.top_pad=0x8000000:glibc.malloc.mmap_threshold=0x2000000',
};

type WorkerEnding = Ending & { result?: unknown };

function deathOf(code: number | null, signal: string | null): Ending {
  if (signal !== 'SIGKILL')
    return { exitCode: EXIT.bug, message: `The runtime crashed (${signal ?? `exit code ${code}`}). ${RESUME}` };
  return {
    exitCode: EXIT.userError,
    message: `error: The system killed the run, most likely for lack of memory. Lower --memory or --lengths. ${RESUME}`,
  };
}

/** Does a task in child processes, since the runtime blocks its thread, and resolves to the exit code. */
export async function supervise(task: Task): Promise<number> {
  const status = new Status();
  const workers = new Map<ChildProcess, Promise<WorkerEnding>>();
  let ending: Ending | undefined;

  function stop(reason: Ending): Ending {
    ending ??= reason;
    // Every result is written and then renamed, so no moment is a bad one.
    for (const worker of workers.keys()) worker.kill('SIGKILL');
    return ending;
  }

  function work(show: (event: StudyEvent) => void, share?: Share): Promise<WorkerEnding> {
    const worker = fork(new URL('./worker.js', import.meta.url), {
      stdio: ['inherit', 2, 2, 'ipc'],
      env: { ...HUGE_PAGES, ...process.env },
    });
    // A worker that is gone cannot be told anything, and `close` reports it.
    const tell = (message: SupervisorMessage): unknown => worker.send(message, () => {});
    let ended: WorkerEnding | undefined;
    worker.on('message', async (message: WorkerMessage) => {
      if (message.type === 'end') {
        ended = message;
        worker.kill('SIGKILL');
      } else if (message.type === 'delegate') {
        if (!ending) tell({ type: 'results', results: await delegate(message.shares) });
      } else if (message.type === 'output') {
        status.clear();
        process.stdout.write(message.text);
      } else {
        show(message);
      }
    });
    tell({ type: 'task', task, share });
    const closed = new Promise<WorkerEnding>((resolve) => {
      worker.on('close', (code, signal) => resolve(ended ?? deathOf(code, signal)));
    });
    workers.set(worker, closed);
    return closed;
  }

  function delegate(shares: Share[]): Promise<unknown[]> {
    const joint = new JointProgress(shares.length, status);
    return Promise.all(
      shares.map(async (share, index) => {
        const { exitCode, message, result } = await work((event) => joint.show(index, event), share);
        joint.finish(index);
        const lost = `That came from the worker on ${share.device}. The others were stopped, and no finished work is lost.`;
        if (exitCode !== EXIT.done) stop({ exitCode, message: `${message}\n${lost}` });
        return result;
      }),
    );
  }

  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => stop({ exitCode: EXIT.interrupted, message: `Interrupted. ${RESUME}` }));
  }
  // Progress that nobody reads is no reason to give up the work.
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has had enough.
    stop(
      error.code === 'EPIPE'
        ? { exitCode: EXIT.done }
        : { exitCode: EXIT.userError, message: `error: ${error.message}` },
    );
  });

  const { exitCode, message } = stop(await work((event) => status.show(event)));
  await Promise.all(workers.values());
  status.clear();
  if (message) status.print(message);
  return exitCode;
}
