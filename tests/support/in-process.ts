import { OutputFolder } from '@locos/core/internal';
import { createProgram } from '../../apps/cli/src/command-line/program';
import { LOADERS } from '../../apps/cli/src/commands';

/** Runs a command without starting processes for it, for tests that run many. Resolves to what it printed and noted. */
export async function locosHere(...args: (string | number)[]) {
  const [printed, notes] = [[], []];
  const print = async (text) => void printed.push(text);
  await createProgram(async (task) => {
    const { perform } = await LOADERS[task.command]();
    await perform(task, {
      print,
      onEvent: (event) => event.type === 'note' && notes.push(event.text),
      folder: (path) => new OutputFolder(path, (text) => notes.push(text)),
      result: async (value, describe) => print(task.options.json ? JSON.stringify(value) : await describe()),
    });
  }).parseAsync(args.map(String), { from: 'user' });
  return { stdout: printed.join('\n'), notes };
}
