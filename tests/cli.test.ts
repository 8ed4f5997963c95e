import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { locos, start } from './support/command';
import { startLocos } from './support/commands';
import { readJson, relativeError, scratchFile, scratchFolder, tinyCheckpoint, withConfig } from './support/fixtures';
import { folderWith } from './support/folders';

const model = tinyCheckpoint('olmo2');

const RUN = ['run', '--model', model, '--answers', 'forced', '--limit', 12];
const resultsIn = (out) =>
  ['ablation.json', 'generations.jsonl', 'heads/locos.json', 'scores/wu.npy'].map((file) =>
    readFileSync(join(out, file), 'latin1'),
  );

test('run writes every file of a study, and resumes after Ctrl-C to the same bits', async () => {
  const [out, interrupted] = [scratchFolder(), scratchFolder()];
  const { run, rows } = JSON.parse(await locos(...RUN, '--out', out, '--json'));
  expect(run).toMatchObject({
    format: 1,
    device: 'cpu',
    precision: 'fp32',
    trials: { run: 12, passed: 12, failed: 0 },
  });
  expect(rows.map(({ heads, k }) => `${heads} ${k}`).join()).toBe(
    `none 0,no-needle 0,locos 1,locos 5,locos 10,attention 5,attention 10,wu 5,wu 10,gradient 5,gradient 10,bottom 10${',random 10'.repeat(8)}${',layer-matched 10'.repeat(8)}`,
  );
  expect(readJson(out, 'ablation.json')).toMatchObject({ chance: 0.25, rows });
  const heads = readJson(out, 'heads', 'locos.json');
  expect(Object.keys(heads.scores).join()).toBe('0-0,0-1,0-2,0-3,1-0,1-1,1-2,1-3,2-0,2-1,2-2,2-3');
  expect(Object.keys(heads.confidence_intervals)).toEqual(Object.keys(heads.scores));
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain('<svg');

  const { child, ended } = start([...RUN, '--out', interrupted]);
  await vi.waitUntil(
    () => existsSync(join(interrupted, 'units')) && readdirSync(join(interrupted, 'units')).length > 2,
    { timeout: 60_000, interval: 2 },
  );
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ code: 130, stdout: '' });
  // Other conditions in between change the company that each is computed in.
  await locos(...RUN, '--k', 10, '--control', 'random', '--out', interrupted);
  expect(await locos(...RUN, '--out', interrupted)).toContain('Chance is 25%');
  expect(resultsIn(interrupted)).toEqual(resultsIn(out));
});

test('the prompts that trials prints give the same scores when read back', async () => {
  const grid = ['--model', model, '--lengths', '700,900', '--depths', '0,60,100', '--limit', 8];
  const data = scratchFile('trials.jsonl', await locos('trials', ...grid));
  const scoresOf = async (...args) => {
    const out = scratchFolder();
    await locos('detect', ...args, '--answers', 'forced', '--out', out);
    return Object.values(readJson(out, 'heads', 'locos.json').scores).flat();
  };
  expect(
    relativeError(await scoresOf('--model', model, '--benchmark', 'trials', '--data', data), await scoresOf(...grid)),
  ).toBeLessThan(1e-4);
});

test('ablate takes listed heads, and eval none', async () => {
  const common = ['--model', model, '--limit', 2, '--json'];
  const ablated = JSON.parse(
    await locos('ablate', ...common, '--head', '1-2,0-1', '--mode', 'query-zero', '--control', 'none'),
  ).rows;
  expect(ablated[2]).toMatchObject({ heads: 'listed', k: 2, mode: 'query-zero', n: 2 });
  expect(ablated[2].change.goldLogProb.mean).not.toBe(0);
  expect(JSON.parse(await locos('eval', ...common)).rows[0].metrics).toEqual(ablated[0].metrics);
});

test('a config in the working folder is named and recorded, and --no-config skips it', async () => {
  const cwd = folderWith({ 'locos.config.ts': 'export default { seed: 7 };' });
  const evaluate = async (...args) => {
    const { stdout, stderr } = await startLocos(['eval', '--model', model, '--limit', 1, '--json', ...args], { cwd })
      .ended;
    const { command, evaluation } = JSON.parse(stdout).run;
    return [stderr.includes('Using locos.config.ts'), command.config?.path, evaluation.settings.seed];
  };
  expect(await evaluate()).toEqual([true, 'locos.config.ts', 7]);
  expect(await evaluate('--no-config')).toEqual([false, undefined, 42]);
});

describe.skipIf(process.platform === 'win32')('under a shell', () => {
  const under = (line, ...args) => startLocos(args, { through: ['bash', '-c', line, 'bash'] }).ended;
  const DETECT = ['detect', '--model', model, '--answers', 'forced', '--limit', 2];

  test('a reader that leaves early costs no result', async () => {
    const out = scratchFolder();
    const { code } = await under('set -o pipefail; "$@" 2>&1 | head -1', ...DETECT, '--out', out);
    expect([code, existsSync(join(out, 'report.html'))]).toEqual([0, true]);
  });

  test("a limit on the size of files is the user's to fix", async () => {
    const { code, stderr } = await under('ulimit -f 10; "$@"', ...DETECT);
    expect([code, stderr]).toEqual([2, expect.stringContaining('ulimit -f')]);
  });

  test('a worker that never yields does not outlive a killed command', async () => {
    const pidFile = join(scratchFolder(), 'pid');
    const spin = `require('node:fs').writeFileSync(${JSON.stringify(pidFile)}, String(process.pid)); for (;;);`;
    const { child, ended } = startLocos(['list', '--plugin', scratchFile('spin.cjs', spin)]);
    await vi.waitUntil(() => existsSync(pidFile), { timeout: 60_000 });
    child.kill('SIGKILL');
    // The worker holds the command's stderr open for as long as it lives.
    expect((await ended).code).toBeNull();
  });
});

test('list names every plugin, and help has examples', async () => {
  const names = JSON.parse(await locos('list', '--json')).map(({ name }) => name);
  expect(names.join()).toBe(
    'auto,onnx,cuda,locos,attention,wu,gradient,locos-normed,locos-lens,dla,contrastive,contrastive-pooled,window,headkv,qrhead,causal,knockout,' +
      'query-mean,query-zero,output-mean,output-zero,needle-knockout,streaming,starter,nolima,niah,ruler,musique,babilong,controls,trials',
  );
  for (const command of ['run', 'detect', 'ablate', 'eval', 'trials', 'report', 'list']) {
    expect(await locos(command, '--help')).toContain(`Examples:\n  locos ${command}`);
  }
});

describe('what the user can fix ends with exit 2 and one message', () => {
  async function expectRefusal(args, message, env?) {
    const { code, stdout, stderr } = await start(args, env).ended;
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr.match(/^error: .*/gm)).toEqual([expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/^\s+at |\p{Cc}\[/mu);
  }
  const tokenRow = (tokens) => [
    '--benchmark',
    'trials',
    '--data',
    scratchFile('t.jsonl', JSON.stringify({ tokens, needle: [0, 1], answer: 'x' })),
  ];

  test.each([
    ['a missing folder', ['detect', '--model', './no/such'], /neither a folder nor a hub id/],
    [
      'another architecture',
      ['detect', '--model', withConfig('llama', { model_type: 'falcon' })],
      /"falcon".*Use a model whose type/,
    ],
    ['a missing file', ['detect', '--benchmark', 'trials', '--data', 'absent.csv'], /absent.csv does not exist/],
    ['a malformed file', ['ablate', '--heads', scratchFile('h.json', '\x1b[2J')], /h.json is not a head file/],
    ['a head that does not exist', ['ablate', '--head', '99-0'], /99-0.*Use heads from 0-0 to 2-3/],
    ['more heads than there are', ['run', '--k', 13], /k = 13.*smaller --k/],
    [
      'a length past the context',
      ['detect', '--lengths', 4000, '--max-new-tokens', 4],
      /context of 2048.*at most 2045/,
    ],
    ['a prompt past the context', ['detect', ...tokenRow(Array(3000).fill(1))], /3000 tokens.*context of 2048/],
    ["another tokenizer's ids", ['detect', ...tokenRow([1, 9999])], /token 9999/],
    ['too little memory', ['detect', '--memory', 0.2], /limit is 0.2 GB/],
    ['a wrong number', ['detect', '--limit', '1.5'], /whole number/],
    ['an unknown scorer', ['detect', '--scorer', 'nope'], /Choose from locos, attention, wu/],
    ['an unknown plugin option', ['detect', '--set', 'locos.depth=1'], /options of locos.*depth/],
    ['a file as the output folder', ['detect', '--out', scratchFile('file', '')], /Use another path/],
  ])('%s', (_, [command, ...rest], message) => expectRefusal([command, '--model', model, ...rest], message));

  test('no trial passes, and no heads file is written', async () => {
    const out = scratchFolder();
    await expectRefusal(
      ['detect', '--model', model, '--limit', 2, '--out', out],
      /0 of 2 passed.*the model said.*--answers forced/,
    );
    expect(readdirSync(out)).toEqual(['units']);
  });

  test('a wrong model id', async () => {
    const hub = createServer((_, response) => response.writeHead(404).end()).listen(0, '127.0.0.1');
    onTestFinished(() => hub.close().closeAllConnections());
    await once(hub, 'listening');
    const env = { HF_ENDPOINT: `http://127.0.0.1:${hub.address().port}`, HF_HUB_OFFLINE: '0', no_proxy: '*' };
    await expectRefusal(['run', '--model', 'nobody/nothing'], /no model "nobody\/nothing".*Check the spelling/, env);
  });
});
