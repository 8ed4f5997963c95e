// npm installs a repository as its root package alone, so that package gets a copy of the command with all it needs.
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { root, withPnpm } from './pnpm.mjs';

const [deployed, standalone] = [new URL('.turbo/deployed/', root), new URL('standalone/', root)];
const remove = (url) => rmSync(url, { recursive: true, force: true });

// pnpm runs this script too, when it installs the workspace, and needs none of it.
if (process.env.npm_execpath?.endsWith('npm-cli.js')) {
  await import('./build.mjs');
  [deployed, standalone].forEach(remove);
  const layout = '--config.inject-workspace-packages=true --config.node-linker=hoisted';
  withPnpm(`pnpm deploy --filter=locos --prod --ignore-scripts ${layout} .turbo/deployed`);
  // The copy is for this machine, and npm is about to compress it: most of its bytes are other systems' libraries.
  const libraries = new URL('node_modules/onnxruntime-node/bin/napi-v6/', deployed);
  for (const system of readdirSync(libraries)) if (system !== process.platform) remove(new URL(system, libraries));
  // npm cannot pack pnpm's hard links.
  cpSync(deployed, standalone, { recursive: true, verbatimSymlinks: true });
  remove(deployed);
}
