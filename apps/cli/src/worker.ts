import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { UserError } from '@locos/core';
import { errorCode, OutputFolder } from '@locos/core/internal';
import { COMMANDS } from './command-line/commands';
import type { Command } from './command-line/commands/command';
import type { PluginOptions } from './command-line/study-options';
import { LOADERS } from './commands';
import type { Output } from './commands/output';
import { configPathOf } from './plugins/config-path';
import { EXIT, type Share, type SupervisorMessage, type Task, type WorkerMessage } from './protocol';
import { withFlags } from './terminal/flags';
import { withoutControls } from './terminal/text';

// V8 counts cache blocks as growth of this small heap, and by default would collect it every second, on the model's cores.
setFlagsFromString('--heap-growing-percent=200');

const NOT_WRITABLE = 'Check its permissions, or point --out or HF_HOME elsewhere.';
const NOT_A_FOLDER = 'A file stands where a folder is needed, or the other way round. Use another path.';
const NO_SPACE = 'Free some space, then run the same command to go on.';
/** Failures of the system that are the user's to fix, wherever they arise. */
const SYSTEM_ADVICE: Record<string, string> = {
  EACCES: NOT_WRITABLE,
  EPERM: NOT_WRITABLE,
  EROFS: NOT_WRITABLE,
  EEXIST: NOT_A_FOLDER,
  ENOTDIR: NOT_A_FOLDER,
  EISDIR: NOT_A_FOLDER,
  ENOSPC: NO_SPACE,
  EDQUOT: NO_SPACE,
  EFBIG: 'Raise the limit on the size of files (ulimit -f), then run the same command to go on.',
  EMFILE: 'Raise the limit on open files (ulimit -n), then run the same command to go on.',
  ENAMETOOLONG: 'Use a shorter path.',
  ELOOP: 'A link leads back to itself. Remove it, or use another path.',
  EIO: 'The disk failed to read or write. Check it, then run the same command to go on.',
};

const OPTIONS = COMMANDS.flatMap(({ options }) => options);

/** A message with settings named by their flags. */
function worded(message: WorkerMessage): WorkerMessage {
  if (message.type === 'note') return { ...message, text: withFlags(message.text, OPTIONS) };
  return message.type === 'estimate' && message.advice
    ? { ...message, advice: withFlags(message.advice, OPTIONS) }
    : message;
}

function send(message: WorkerMessage): Promise<void> {
  return new Promise((resolve) => process.send?.(worded(message), undefined, undefined, () => resolve()));
}

async function delegate(shares: Share[]): Promise<unknown[]> {
  const [[{ results }]] = await Promise.all([once(process, 'message'), send({ type: 'delegate', shares })]);
  return results;
}

async function perform(task: Task, share?: Share): Promise<unknown> {
  const print = (text: string): Promise<void> => send({ type: 'output', text: `${withoutControls(text)}\n` });
  const output: Output = {
    onEvent: send,
    folder: (path) => new OutputFolder(path, (text) => send({ type: 'note', text })),
    print,
    result: async (value, describe) => print(task.options.json ? JSON.stringify(value) : await describe()),
  };
  if (share) return (await import('./commands/study/several-devices')).performShare(task, share, output);
  const command = COMMANDS.find(({ name }) => name === task.command) as Command;
  const takes = (flag: string): boolean => command.options.some(({ long }) => long === flag);
  const { config } = task.options as PluginOptions;
  // It is a program, and nothing on the command line shows that it will run.
  if (takes('--config') && config === undefined && configPathOf())
    await send({ type: 'note', text: `Using ${configPathOf()} from this folder. --no-config skips it.` });
  const canShard = takes('--shard') && !('shard' in task.options);
  return (await LOADERS[task.command]()).perform(task as Task<never>, {
    ...output,
    delegate: canShard ? delegate : undefined,
  });
}

function endingOf(error: unknown): WorkerMessage {
  const advice = SYSTEM_ADVICE[errorCode(error) ?? ''];
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  if (!UserError.isInstance(error) && !advice)
    return { type: 'end', exitCode: EXIT.bug, message: `This is a bug in locos.\n${stack}` };
  return {
    type: 'end',
    exitCode: EXIT.userError,
    message: `error: ${advice ? `${message}. ${advice}` : withFlags(message, OPTIONS)}`,
  };
}

// Ctrl-C reaches every process. The parent decides what happens, and work must not outlive it.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
// A write past the limit on file sizes then fails with an error. The lock's library would end the process on the signal.
process.on('SIGXFSZ', () => {});
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
// A thread that is busy hears no event, so another one watches for the parent's death too.
const WATCH_PARENT = `setInterval(() => process.ppid === ${process.ppid} || process.kill(process.pid, 'SIGKILL'), 1000)`;
new Worker(WATCH_PARENT, { eval: true }).unref();

process.once('message', async ({ task, share }: Extract<SupervisorMessage, { type: 'task' }>) => {
  const done = (result: unknown): WorkerMessage => ({ type: 'end', exitCode: EXIT.done, result });
  await send(await perform(task, share).then(done, endingOf));
});
