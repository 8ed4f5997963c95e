// npm installs a repository as its root package alone, so that package gets a copy of the command with all it needs.
import { readdirSync, rmSync } from 'node:fs';
import { root, withPnpm } from './pnpm.mjs';

const standalone = new URL('standalone/', root);
const remove = (url) => rmSync(url, { recursive: true, force: true });

// pnpm runs this script too, when it installs the workspace, and needs none of it.
if (process.env.npm_execpath?.endsWith('npm-cli.js')) {
  await import('./build.mjs');
  remove(standalone);
  // npm cannot pack links, neither symbolic nor hard.
  const plainFiles = '--config.node-linker=hoisted --config.package-import-method=copy';
  withPnpm(`pnpm deploy --filter=locos --legacy --prod --ignore-scripts ${plainFiles} standalone`);
  // The copy is for this machine, and npm is about to compress it: most of its bytes are other systems' libraries.
  const libraries = new URL('node_modules/onnxruntime-node/bin/napi-v6/', standalone);
  for (const system of readdirSync(libraries)) if (system !== process.platform) remove(new URL(system, libraries));
}
