import { type ExportOptions, exportHeads, type HeadFormat, openSource, saveFiles } from '@locos/heads';
import { FORMAT_USES, type HeadFileOptions } from '../../command-line/commands/heads';
import type { Task } from '../../protocol';
import type { Output } from '../output';

interface Options extends HeadFileOptions, ExportOptions {
  format: HeadFormat;
  out: string;
}

export async function perform({ args: [path], options }: Task<Options>, output: Output): Promise<void> {
  const { format, out, queryHeads: heads, kvHeads, force } = options;
  const { files, notes } = exportHeads(await openSource(path, { heads, kvHeads }), format, out, options);
  await saveFiles(files, force, files.has(out) ? undefined : output.folder(out));
  const written = [...files.keys()];
  await output.result({ format, files: written, notes }, () =>
    [...written.map((file) => `Wrote ${file}`), ...notes, '', FORMAT_USES[format]].join('\n'),
  );
}
