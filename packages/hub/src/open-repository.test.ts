import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../../tests/support/fixtures';
import { openRepository, readEnvironment, requireFile } from './index';

const COMMIT = 'a'.repeat(40);
const TOKEN = 'hf_secret';
const CONFIG = '{}';
/** `git hash-object` of CONFIG. */
const CONFIG_ID = '9e26dfeeb6e641a33dae4961196235bdb965b21b';
const WEIGHTS = Buffer.from(Array.from({ length: 300_000 }, (_, index) => index % 251));
const SHA = createHash('sha256').update(WEIGHTS).digest('hex');

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { server, url: `http://127.0.0.1:${server.address().port}` };
}

/** A hub that keeps its large file on a second host, as the real one does. */
async function startHub({ breakOnce = false, ignoreRange = false, body = WEIGHTS, refuse = undefined } = {}) {
  const seen = { hub: [], storage: [] };
  const storage = await listen((request, response) => {
    seen.storage.push(request.headers);
    const from = ignoreRange ? 0 : Number(/\d+/.exec(request.headers.range ?? '0'));
    response.writeHead(from > 0 ? 206 : 200, { 'content-length': body.length - from });
    if (!breakOnce || seen.storage.length > 1) return response.end(body.subarray(from));
    response.write(body.subarray(0, 100_000), () => setTimeout(() => response.destroy(), 100));
  });
  const hub = await listen((request, response) => {
    seen.hub.push({ url: request.url, ...request.headers });
    if (refuse) return response.writeHead(...refuse).end();
    const headers = { 'x-repo-commit': COMMIT };
    if (request.url.startsWith('/old/'))
      return response.writeHead(307, { location: request.url.replace('old', 'org') }).end();
    if (request.url.endsWith('config.json')) {
      return response.writeHead(200, { ...headers, etag: `W/"${CONFIG_ID}"`, 'content-length': 2 }).end(CONFIG);
    }
    if (!request.url.endsWith('weights')) return response.writeHead(404).end();
    response
      .writeHead(302, {
        ...headers,
        location: storage.url,
        'x-linked-etag': `"${SHA}"`,
        'x-linked-size': WEIGHTS.length,
      })
      .end();
  });
  const home = scratchFolder();
  const open = (id = 'org/model', env = {}, type = 'model') =>
    openRepository({
      id,
      type,
      anchor: 'config.json',
      environment: readEnvironment({ HF_HOME: home, HF_ENDPOINT: `${hub.url}/`, HF_TOKEN: TOKEN, ...env }),
    });
  return { seen, open, hub, home, folder: join(home, 'hub', 'models--org--model') };
}

const fetched = async (source, file = 'weights') => readFileSync(await source.find(file));

beforeEach(() => {
  for (const name of ['http_proxy', 'https_proxy', 'no_proxy'])
    for (const spelling of [name, name.toUpperCase()]) vi.stubEnv(spelling, undefined);
});

test("files land in Python's layout, and only those asked for", async () => {
  const { open, folder } = await startHub();
  const source = await open();
  const path = await source.find('weights');
  expect(path).toBe(join(folder, 'snapshots', COMMIT, 'weights'));
  expect(readlinkSync(path)).toBe(`../../blobs/${SHA}`);
  expect(readFileSync(join(folder, 'refs', 'main'), 'utf8')).toBe(COMMIT);
  expect(readdirSync(join(folder, 'blobs'))).toEqual([SHA]);
  expect(await source.sha256(path)).toBe(SHA);
  expect(String(await fetched(source, 'config.json'))).toBe(CONFIG);
  expect(await source.find('absent.json')).toBeUndefined();
});

test('the token goes to the hub only, and is not stored', async () => {
  const { open, seen, home } = await startHub();
  await fetched(await open());
  expect(new Set(seen.hub.map(({ authorization }) => authorization))).toEqual(new Set([`Bearer ${TOKEN}`]));
  expect(seen.storage.map(({ authorization }) => authorization)).toEqual([undefined]);
  const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(files.map(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes(TOKEN))).toEqual([
    false,
    false,
  ]);
  expect(() => readEnvironment({ HF_TOKEN: `${TOKEN}\nx` })).toThrow(/^(?!.*hf_secret).*HF_TOKEN/);
});

test.each([false, true])('a broken download goes on (server ignores ranges: %s)', async (ignoreRange) => {
  const { open, seen } = await startHub({ breakOnce: true, ignoreRange });
  expect((await fetched(await open())).equals(WEIGHTS)).toBe(true);
  expect(seen.storage.map(({ range }) => range)).toEqual([undefined, 'bytes=100000-']);
});

test("an earlier process's partial file is resumed", async () => {
  const { open, seen, folder } = await startHub();
  mkdirSync(join(folder, 'blobs'), { recursive: true });
  writeFileSync(join(folder, 'blobs', `${SHA}.locos.incomplete`), WEIGHTS.subarray(0, 7));
  expect((await fetched(await open())).equals(WEIGHTS)).toBe(true);
  expect(seen.storage[0].range).toBe('bytes=7-');
});

test('a file with the wrong hash never enters the cache', async () => {
  const { open, folder } = await startHub({ body: Buffer.from(WEIGHTS).fill(0, 5, 9) });
  await expect(fetched(await open())).rejects.toThrow('arrived damaged');
  expect(readdirSync(join(folder, 'blobs'))).toEqual([]);
  expect(existsSync(join(folder, 'snapshots'))).toBe(false);
});

test('two clients at once download a file once', async () => {
  const { open, seen } = await startHub();
  const files = await Promise.all([1, 2].map(async () => fetched(await open())));
  expect(files.map((file) => file.equals(WEIGHTS))).toEqual([true, true]);
  expect(seen.storage).toHaveLength(1);
});

test('revisions, data sets and renamed repositories are resolved', async () => {
  const { open, seen } = await startHub();
  await open('org/model@refs/pr/1');
  await open('org/data', {}, 'dataset');
  expect(seen.hub.map(({ url }) => url)).toEqual([
    '/org/model/resolve/refs%2Fpr%2F1/config.json',
    '/datasets/org/data/resolve/main/config.json',
  ]);
  expect(String(await fetched(await open('old/model'), 'config.json'))).toBe(CONFIG);
  await expect(open('org/model@../../x')).rejects.toThrow('out of its folder');
});

test('the cache serves alone when offline, when pinned to a commit, and when the hub is down', async () => {
  const { open, seen, hub } = await startHub();
  const offline = { HF_HUB_OFFLINE: '1' };
  await expect(open('org/model', offline)).rejects.toThrow('HF_HUB_OFFLINE is set');
  await fetched(await open(), 'config.json');
  seen.hub.length = 0;
  await fetched(await open('org/model', offline), 'config.json');
  await fetched(await open(`org/model@${COMMIT}`), 'config.json');
  await expect(requireFile(await open('org/model', offline), 'weights', '')).rejects.toThrow('not in the cache');
  expect(seen.hub).toEqual([]);
  hub.server.close().closeAllConnections();
  expect(String(await fetched(await open(), 'config.json'))).toBe(CONFIG);
  await expect(open('org/other')).rejects.toThrow('Check the network');
});

test.each([
  [[403, { 'x-error-code': 'GatedRepo' }], /gated\. Accept its terms at http.*\/org\/model, then set HF_TOKEN/],
  [[401, { 'x-error-code': 'RepoNotFound' }], /Check the spelling/],
  [[404, { 'x-error-code': 'RevisionNotFound' }], /no such revision/],
  [[503], /HTTP 503/],
  [[200, { 'x-repo-commit': '../x' }], /named no commit/],
])('the answer %j says what to do', async (refuse, message) => {
  await expect((await startHub({ refuse })).open()).rejects.toThrow(message);
});

test('a proxy is used', async () => {
  const { open, hub } = await startHub();
  const proxy = await listen(() => {});
  const tunnels = [];
  proxy.server.on('connect', (request, socket) => {
    tunnels.push(`http://${request.url}`);
    const upstream = connect(hub.server.address().port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    socket
      .on('error', () => {})
      .pipe(upstream)
      .on('error', () => {})
      .pipe(socket);
  });
  vi.stubEnv('HTTP_PROXY', proxy.url);
  expect(String(await fetched(await open(), 'config.json'))).toBe(CONFIG);
  expect(new Set(tunnels)).toEqual(new Set([hub.url]));
});
