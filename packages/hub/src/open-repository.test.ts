import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { symlink } from 'node:fs/promises';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { scratchFolder } from '../../../tests/support/fixtures';
import { openRepository, readEnvironment, requireFile } from './index';

// Pauses are recorded and cut short.
vi.mock('node:timers/promises', () => ({ setTimeout: vi.fn(() => new Promise((resolve) => setTimeout(resolve, 5))) }));
vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, symlink: vi.fn(real.symlink) };
});

const pauses = () => sleep.mock.calls.map(([milliseconds]) => milliseconds / 1000);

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
  /** Statuses and headers that the next requests get in place of their answers. */
  const faults = { hub: [], storage: [] };
  const storage = await listen((request, response) => {
    seen.storage.push(request.headers);
    if (faults.storage.length > 0) return response.writeHead(...faults.storage.shift()).end();
    const from = ignoreRange ? 0 : Number(/\d+/.exec(request.headers.range ?? '0'));
    response.writeHead(from > 0 ? 206 : 200, { 'content-length': body.length - from });
    if (!breakOnce || seen.storage.length > 1) return response.end(body.subarray(from));
    response.write(body.subarray(0, 100_000), () => setTimeout(() => response.destroy(), 100));
  });
  const hub = await listen((request, response) => {
    seen.hub.push({ url: request.url, ...request.headers });
    const fault = faults.hub.shift() ?? refuse;
    if (fault) return response.writeHead(...fault).end();
    const headers = { 'x-repo-commit': COMMIT };
    if (request.url.startsWith('/old/'))
      return response.writeHead(307, { location: request.url.replace('old', 'org') }).end();
    if (request.url.endsWith('config.json')) {
      return response.writeHead(200, { ...headers, etag: `W/"${CONFIG_ID}"`, 'content-length': 2 }).end(CONFIG);
    }
    if (!request.url.endsWith('weights')) return response.writeHead(404, { 'x-error-code': 'EntryNotFound' }).end();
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
  return { seen, faults, open, hub, home, folder: join(home, 'hub', 'models--org--model') };
}

const fetched = async (source, file = 'weights') => readFileSync(await source.find(file));

beforeEach(() => {
  sleep.mockClear();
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
  [[503], /busy or failing \(HTTP 503\)\. Run again later/],
  [[429, { 'retry-after': '3600' }], /HTTP 429\)\. Run again in 3600 s/],
  [
    [401, { 'x-error-message': `Token ${TOKEN} is expired` }],
    /^The hub refused your token \(HTTP 401: Token \*+ is expired\)/,
  ],
  [[403, { 'x-error-message': 'Access is disabled.' }], /^(?!.*spelling).*HTTP 403: Access is disabled/],
  [[401, { 'x-error-code': 'GatedRepo', 'x-error-message': 'Token expired' }], /gated.*Token expired/],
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

describe('a busy hub', () => {
  test.each([
    [[408], 1],
    [[429], 1],
    [[500], 1],
    [[503, { 'retry-after': '7' }], 7],
    [[503, { 'retry-after': 'Wed, 21 Oct 2015 07:28:00 GMT' }], 0],
    [[429, { ratelimit: '"resolvers";r=0;t=55' }], 56],
    [[429, { ratelimit: '"resolvers";r=9;t=55', 'retry-after': '3' }], 3],
  ])('that answers %j is asked again after %i s, at each stage', async (fault, seconds) => {
    const { open, faults } = await startHub();
    faults.hub.push(fault);
    const source = await open();
    faults.hub.push(fault);
    faults.storage.push(fault);
    expect((await fetched(source)).equals(WEIGHTS)).toBe(true);
    expect(pauses()).toEqual([seconds, seconds, seconds]);
  });

  test('is given up on after five longer and longer pauses', async () => {
    await expect((await startHub({ refuse: [502] })).open()).rejects.toThrow('HTTP 502');
    expect(pauses()).toEqual([1, 2, 4, 8, 8]);
  });

  test('is not waited for where the cache will do, and is still asked for a file that it lacks', async () => {
    const { open, faults } = await startHub();
    await fetched(await open(), 'config.json');
    faults.hub.push([503]);
    const source = await open();
    expect(pauses()).toEqual([]);
    expect((await fetched(source)).equals(WEIGHTS)).toBe(true);
  });
});

test.each([
  [[401, { 'x-error-code': 'GatedRepo' }], 'is gated'],
  [[401, { 'x-error-message': 'Token expired' }], 'Token expired'],
  [[403], 'HTTP 403'],
  [[200], 'came with no hash'],
])('the cache serves when the hub answers %j, and a file that it lacks gives the cause', async (fault, cause) => {
  const { open, faults } = await startHub();
  await fetched(await open(), 'config.json');
  faults.hub.push(fault, fault);
  const source = await open();
  expect(String(await fetched(source, 'config.json'))).toBe(CONFIG);
  expect(await source.find('extra.json', { optional: true })).toBeUndefined();
  await expect(source.find('weights')).rejects.toThrow(new RegExp(`not in the cache.*${cause}`));
});

describe('a file that is not cached', () => {
  const OFFLINE = { HF_HUB_OFFLINE: '1' };
  async function startCached() {
    const hub = await startHub();
    const source = await hub.open();
    await source.find('config.json');
    return { ...hub, source };
  }

  test('is absent only once the hub has said so', async () => {
    const { open, source, folder } = await startCached();
    const offline = await open('org/model', OFFLINE);
    await expect(offline.find('absent.json')).rejects.toThrow(/absent\.json.*HF_HUB_OFFLINE.*`model` the folder/);
    await source.find('absent.json');
    expect(readdirSync(join(folder, '.no_exist', COMMIT))).toEqual(['absent.json']);
    expect(await offline.find('absent.json')).toBeUndefined();
  });

  test("is absent if Python's listing of the commit lacks it", async () => {
    const { open, folder } = await startCached();
    mkdirSync(join(folder, 'trees'));
    const files = { weights: { size: WEIGHTS.length, blob_id: CONFIG_ID } };
    writeFileSync(join(folder, 'trees', `${COMMIT}.json`), JSON.stringify({ format_version: 1, files }));
    const offline = await open('org/model', OFFLINE);
    expect(await offline.find('absent.json')).toBeUndefined();
    await expect(offline.find('weights')).rejects.toThrow('not in the cache');
  });

  test('is found after one bare 404', async () => {
    const { source, faults } = await startCached();
    faults.hub.push([404]);
    expect((await fetched(source)).equals(WEIGHTS)).toBe(true);
  });

  test('is taken to be absent after two, until the hub can be asked again', async () => {
    const { open, source, faults, folder } = await startCached();
    faults.hub.push([404], [404]);
    expect(await source.find('weights')).toBeUndefined();
    expect(existsSync(join(folder, '.no_exist'))).toBe(false);
    expect(await (await open('org/model', OFFLINE)).find('weights')).toBeUndefined();
    expect((await fetched(await open())).equals(WEIGHTS)).toBe(true);
  });
});

describe('a mirror', () => {
  test.each([301, 302, 307, 308])('may redirect to the hub with %i, which then gets no token', async (status) => {
    const { open, hub, seen } = await startHub();
    const tokens = new Set();
    const mirror = await listen(({ url, headers }, response) => {
      tokens.add(headers.authorization);
      response.writeHead(status, { location: hub.url + url }).end();
    });
    const source = await open('old/model', { HF_ENDPOINT: mirror.url });
    expect(String(await fetched(source, 'config.json'))).toBe(CONFIG);
    expect((await fetched(source)).equals(WEIGHTS)).toBe(true);
    expect([...tokens]).toEqual([`Bearer ${TOKEN}`]);
    expect(new Set([...seen.hub, ...seen.storage].map(({ authorization }) => authorization))).toEqual(
      new Set([undefined]),
    );
  });

  /** Sends its files in chunks. The first download of the weights breaks off. */
  async function startSizeless(headHeaders = {}) {
    const ranges = [];
    const mirror = await listen(({ url, method, headers }, response) => {
      const [body, etag] = url.endsWith('weights') ? [WEIGHTS, SHA] : [Buffer.from(CONFIG), CONFIG_ID];
      if (method === 'HEAD') return response.writeHead(200, { 'x-repo-commit': COMMIT, etag, ...headHeaders }).end();
      const from = Number(/\d+/.exec(headers.range ?? '0'));
      if (from >= body.length) return response.writeHead(416).end();
      response.writeHead(from > 0 ? 206 : 200);
      if (body === WEIGHTS && ranges.push(from) === 1) {
        response.write(body.subarray(0, 1000), () => setTimeout(() => response.destroy(), 100));
      } else response.write(body.subarray(from), () => response.end());
    });
    const { open, folder } = await startHub();
    return { ranges, folder, source: await open('org/model', { HF_ENDPOINT: mirror.url }) };
  }

  test.each([{}, { 'content-length': 0 }])('may give no size (%j)', async (headers) => {
    const { source, ranges } = await startSizeless(headers);
    expect(String(await fetched(source, 'config.json'))).toBe(CONFIG);
    expect((await fetched(source)).equals(WEIGHTS)).toBe(true);
    expect(ranges).toEqual([0, 1000]);
  });

  test('that gives no size is not asked again for a partial file that is whole', async () => {
    const { source, ranges, folder } = await startSizeless();
    mkdirSync(join(folder, 'blobs'));
    writeFileSync(join(folder, 'blobs', `${SHA}.locos.incomplete`), WEIGHTS);
    expect((await fetched(source)).equals(WEIGHTS)).toBe(true);
    expect(ranges).toEqual([]);
  });
});

describe('links', () => {
  test("a blob that links into Python's shared store keeps its hash", async () => {
    const { open, folder, home } = await startHub();
    const source = await open();
    const path = await source.find('weights');
    const shared = join(home, 'hub', 'blobs', 'bb', 'b'.repeat(64));
    mkdirSync(join(shared, '..'), { recursive: true });
    renameSync(join(folder, 'blobs', SHA), shared);
    symlinkSync(shared, join(folder, 'blobs', SHA));
    expect(await source.sha256(path)).toBe(SHA);
    rmSync(shared);
    expect((await fetched(source)).equals(WEIGHTS)).toBe(true);
  });

  test.each([
    ['EPERM', {}],
    ['ENOTSUP', {}],
    [undefined, { HF_HUB_DISABLE_SYMLINKS: '1' }],
  ])('without them (%s, %j) a file is fetched and stored once', async (code, env) => {
    if (code) symlink.mockRejectedValueOnce(Object.assign(new Error(), { code }));
    const { open, folder, seen } = await startHub();
    const sources = await Promise.all([1, 2].map(() => open('org/model', env)));
    const [path] = await Promise.all(sources.map((source) => source.find('weights')));
    expect([lstatSync(path).isFile(), readdirSync(join(folder, 'blobs')), seen.storage.length]).toEqual([true, [], 1]);
    expect(await sources[0].sha256(path)).toBe(SHA);
  });

  test('without them, a blob that was there already stays for those that link to it', async () => {
    const { open, folder } = await startHub();
    mkdirSync(join(folder, 'blobs'), { recursive: true });
    writeFileSync(join(folder, 'blobs', SHA), WEIGHTS);
    expect((await fetched(await open('org/model', { HF_HUB_DISABLE_SYMLINKS: '1' }))).equals(WEIGHTS)).toBe(true);
    expect(readdirSync(join(folder, 'blobs'))).toEqual([SHA]);
  });
});

test("Python's other variables are honoured", async () => {
  const { open, seen } = await startHub();
  await expect(open('org/model', { TRANSFORMERS_OFFLINE: '1' })).rejects.toThrow('TRANSFORMERS_OFFLINE is set');
  expect(seen.hub).toEqual([]);
  await open('org/model', { TRANSFORMERS_OFFLINE: '1', HF_HUB_OFFLINE: '0', HF_HUB_DISABLE_IMPLICIT_TOKEN: 'true' });
  expect(seen.hub.map(({ authorization }) => authorization)).toEqual([undefined]);
  expect(readEnvironment({ HF_HOME: '$SCRATCH/hf', SCRATCH: '/big' }).cache).toBe(join('/big', 'hf', 'hub'));
});
