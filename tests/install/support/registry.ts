import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { ROOT, shell } from './shell';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** An empty verdaccio on loopback. Other packages than ours come from the registry that npm is configured with. */
export async function startRegistry(tools: string) {
  const folder = mkdtempSync(join(tools, 'registry-'));
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}/`;
  const ours = { access: '$all', publish: '$all' };
  const config = {
    storage: 'storage',
    listen: address,
    web: { enable: false },
    log: { type: 'stdout', level: 'fatal' },
    uplinks: {
      configured: { url: (await shell('npm config get registry', ROOT)).trim(), maxage: '1h', timeout: '5m' },
    },
    packages: { '@locos/*': ours, 'locos{,-*}': ours, '**': { access: '$all', proxy: 'configured' } },
  };
  writeFileSync(join(folder, 'config.yaml'), JSON.stringify(config));
  // npm publishes nothing without a token, which this registry does not look at.
  writeFileSync(join(folder, 'npmrc'), `registry=${url}\n//${address}/:_authToken=none\naudit=false\n`);

  const server = fork(join(tools, 'node_modules/verdaccio/bin/verdaccio'), ['--config', join(folder, 'config.yaml')], {
    execArgv: [],
  });
  await new Promise((resolve, reject) => server.once('message', resolve).once('exit', reject));
  const env = {
    npm_config_registry: url,
    pnpm_config_registry: url,
    npm_config_userconfig: join(folder, 'npmrc'),
    npm_config_provenance: 'false',
    npm_config_cache: join(folder, 'npm-cache'),
    XDG_CACHE_HOME: join(folder, 'cache'),
    XDG_DATA_HOME: join(folder, 'data'),
  };
  return { url, env, stop: () => server.kill('SIGKILL') };
}
