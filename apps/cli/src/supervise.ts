import { fork } from 'node:child_process';
import { EXIT, type Task, type WorkerMessage } from './protocol';
import { Status } from './terminal/status';

const RESUME = 'Run the same command again to go on from the stored work.';
/** Much of loading a model is page faults. glibc reads this as a process starts, and other systems ignore it. */
const HUGE_PAGES = { GLIBC_TUNABLES: 'glibc.malloc.hugetlb=1' };

/** Does a task in a child process, since the runtime blocks its thread, and resolves to the exit code. */
export function supervise(task: Task): Promise<number> {
  const status = new Status();
  const worker = fork(new URL('./worker.js', import.meta.url), {
    stdio: ['inherit', 2, 2, 'ipc'],
    env: { ...HUGE_PAGES, ...process.env },
  });
  let ending: { exitCode: number; message?: string } | undefined;
  const stop = (reason: typeof ending): void => {
    ending ??= reason;
    // Every result is written and then renamed, so no moment is a bad one.
    worker.kill('SIGKILL');
  };
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => stop({ exitCode: EXIT.interrupted, message: `Interrupted. ${RESUME}` }));
  }
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has had enough.
    stop(
      error.code === 'EPIPE'
        ? { exitCode: EXIT.done }
        : { exitCode: EXIT.userError, message: `error: ${error.message}` },
    );
  });

  worker.on('message', (message: WorkerMessage) => {
    if (message.type === 'end') {
      stop(message);
    } else if (message.type === 'output') {
      status.clear();
      process.stdout.write(message.text);
    } else {
      status.show(message);
    }
  });
  worker.send(task);

  return new Promise((resolve) => {
    worker.on('close', (code, signal) => {
      ending ??=
        signal === 'SIGKILL'
          ? {
              exitCode: EXIT.userError,
              message: `error: The system killed the run, most likely for lack of memory. Lower --memory or --lengths. ${RESUME}`,
            }
          : { exitCode: EXIT.bug, message: `The runtime crashed (${signal ?? `exit code ${code}`}). ${RESUME}` };
      status.clear();
      if (ending.message) status.print(ending.message);
      resolve(ending.exitCode);
    });
  });
}
