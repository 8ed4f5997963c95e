import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FIXTURES, readJson, scratchFolder, tinyCheckpoint } from './support/fixtures';
import { folderWith } from './support/folders';
import { loadModel, openModel } from './support/models';

const COMMIT = 'a'.repeat(40);
const ID = 'org/tiny';

/** Serves a folder as a model of the hub, on loopback. Once `down` is set, it answers as a proxy that forbids it. */
async function serve(folder: string) {
  const hub = { down: false };
  const server = createServer(({ url }, response) => {
    const path = join(folder, basename(url));
    if (hub.down) return response.writeHead(403).end();
    if (!existsSync(path)) return response.writeHead(404, { 'x-error-code': 'EntryNotFound' }).end();
    const body = readFileSync(path);
    const etag = createHash('sha256').update(body).digest('hex');
    response.writeHead(200, { 'x-repo-commit': COMMIT, etag, 'content-length': body.length }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const home = scratchFolder();
  const environment = {
    HF_ENDPOINT: `http://127.0.0.1:${server.address().port}`,
    HF_HOME: home,
    HF_HUB_CACHE: undefined,
    HF_HUB_OFFLINE: '0',
    HF_TOKEN: undefined,
    no_proxy: '*',
  };
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  onTestFinished(() => {
    server.close().closeAllConnections();
    vi.unstubAllEnvs();
  });
  const forget = (...path: string[]) => rmSync(join(home, 'hub', 'models--org--tiny', ...path), { recursive: true });
  return { hub, forget };
}

test.each(['chat_template.jinja', 'tokenizer_config.json', 'generation_config.json'])(
  'a model is not opened without its %s while the hub cannot be asked for it',
  async (file) => {
    const { hub, forget } = await serve(tinyCheckpoint('llama', { 'generation_config.json': '{"eos_token_id":5}' }));
    await openModel(ID);
    forget('snapshots', COMMIT, file);
    hub.down = true;
    await expect(openModel(ID)).rejects.toThrow(`${file} of ${ID} is not in the cache`);
    vi.stubEnv('HF_HUB_OFFLINE', '1');
    await expect(openModel(ID)).rejects.toThrow(`${file} of ${ID} is not in the cache, and HF_HUB_OFFLINE`);
  },
);

test('a model that has no template loads offline, once the hub has said so', async () => {
  await serve(tinyCheckpoint('llama', { 'chat_template.jinja': null }));
  const { fingerprints } = await loadModel(ID);
  vi.stubEnv('HF_HUB_OFFLINE', '1');
  expect((await loadModel(ID)).fingerprints).toEqual(fingerprints);
});

test('a whole download that records no absent file loads offline, with shards and a template in its settings', async () => {
  const settings = readJson(FIXTURES, 'tokenizers', 'bytes', 'tokenizer_config.json');
  const { forget } = await serve(
    tinyCheckpoint('qwen3', {
      'chat_template.jinja': null,
      'generation_config.json': '{}',
      'tokenizer_config.json': JSON.stringify({ ...settings, chat_template: '{{ messages[0].content }}' }),
    }),
  );
  const { fingerprints } = await loadModel(ID);
  forget('.no_exist');
  vi.stubEnv('HF_HUB_OFFLINE', '1');
  expect((await loadModel(ID)).fingerprints).toEqual(fingerprints);
});

test('a repository that holds only an adapter of another kind than LoRA is refused as one', async () => {
  await serve(folderWith({ 'adapter_config.json': '{"peft_type":"IA3","base_model_name_or_path":"org/base"}' }));
  await expect(openModel(ID)).rejects.toThrow(/of the type IA3.*\n.*"org\/base" "org\/tiny" "org\/base" merged/);
});
