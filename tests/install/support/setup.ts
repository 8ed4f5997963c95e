import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, shell } from './shell';

/** Installed here and not in the workspace, where every first run would wait for them. */
const TOOLS = ['verdaccio@6.10.4', 'publint@0.3.25', '@arethetypeswrong/cli@0.18.6'];

/** Packs the built checkout. */
export default async function setup({ provide }) {
  const tools = mkdtempSync(join(tmpdir(), 'locos-install-'));
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  writeFileSync(join(tools, 'package.json'), '{}');
  await shell(`npm install --ignore-scripts --prefer-offline --no-audit ${packageManager} ${TOOLS.join(' ')}`, tools);
  const bin = join(tools, 'node_modules', '.bin');
  const packed = await shell(
    `"${bin}/pnpm" --filter='./packages/*' --filter=./apps/cli pack --json --pack-destination "${tools}/tarballs"`,
    ROOT,
  );
  provide('tools', tools);
  provide('packages', JSON.parse(packed));
  return () => rmSync(tools, { recursive: true, force: true });
}
