import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { badSetting } from '@locos/core';
import { checkName } from '@locos/core/internal';
import { checkNameIsFree } from '../../plugins/names';
import type { Task } from '../../protocol';
import type { Output } from '../output';
import { scorerPackage } from './scorer-package';

export async function perform({ args: [name], options }: Task<{ out?: string }>, output: Output): Promise<void> {
  checkName(name, `The scorer "${name}"`);
  checkNameIsFree(name, `The scorer "${name}"`);
  const folder = options.out ?? name;
  await mkdir(folder, { recursive: true });
  if ((await readdir(folder)).some((entry) => entry !== '.git')) {
    throw badSetting('out', `${folder} is not empty. Give --out a new folder.`);
  }
  const files = scorerPackage(name);
  for (const [file, text] of Object.entries(files)) await output.folder(folder).put(file, text);
  const source = join(folder, 'src', 'index.ts');
  await output.result({ folder, files: Object.keys(files) }, () =>
    [
      `Wrote the package in ${folder}. The scorer is ${source}, and works as it is:`,
      `  locos detect --plugin ${JSON.stringify(source)} --scorer ${name},locos`,
      'In that folder, `npm install` and `npm test` build and check it, and `npm publish` releases it.',
    ].join('\n'),
  );
}
