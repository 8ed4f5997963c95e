// The command on a card, with real weights. "npm run test:cuda" runs these.
import { watch } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { digestsOf, runLocos, startLocos } from './support/commands';
import { readJson, relativeError, scratchFolder } from './support/fixtures';
import { onCuda } from './support/models';

const MODEL = ['--model', 'HuggingFaceTB/SmolLM2-135M-Instruct'];
// Tests run side by side, so none may plan for the whole card.
const STUDY = ['run', ...MODEL, '--memory', 8];

describe.skipIf(!onCuda)('a study on a card', { timeout: 300_000 }, () => {
  const whole = scratchFolder();
  beforeAll(() => runLocos([...STUDY, '--out', whole]));

  test('is what `auto` chooses, in bf16', () => {
    expect(readJson(whole, 'run.json')).toMatchObject({ device: 'cuda', precision: 'bf16' });
  });

  test('gives the same bytes on cuda:0,cuda:0', async () => {
    const out = scratchFolder();
    await runLocos([...STUDY, '--device', 'cuda:0,cuda:0', '--out', out]);
    expect(digestsOf(out)).toEqual(digestsOf(whole));
  });

  test('gives the same bytes when it is killed and resumed', async () => {
    const out = scratchFolder();
    const { child, ended } = startLocos([...STUDY, '--out', out], { detached: true });
    const stored = new Set();
    const watcher = watch(out, { recursive: true }, (_, name) => {
      if (stored.add(name).size < 30) return;
      watcher.close();
      process.kill(-child.pid, 'SIGKILL');
    });
    expect((await ended).code).toBeNull();
    expect(Object.keys(digestsOf(out))).not.toContain('report.html');
    await runLocos([...STUDY, '--out', out]);
    expect(digestsOf(out)).toEqual(digestsOf(whole));
  });

  test("gives the CPU's scores in fp32", async () => {
    const scoresOn = async (device) => {
      const out = scratchFolder();
      const settings = ['--limit', 8, '--answers', 'forced', '--precision', 'fp32', '--memory', 8];
      await runLocos(['detect', ...MODEL, ...settings, '--device', device, '--out', out]);
      return Object.values(readJson(out, 'heads', 'locos.json').scores).flat();
    };
    const [ours, expected] = await Promise.all(['cuda', 'cpu'].map(scoresOn));
    expect(expected.length).toBeGreaterThanOrEqual(30 * 9);
    expect(relativeError(ours, expected)).toBeLessThan(1e-4);
  });
});
