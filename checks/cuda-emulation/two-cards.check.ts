import { expect, test } from 'vitest';
import { digestsOf, runLocos } from '../../tests/support/commands';
import { readJson, scratchFolder, tinyCheckpoint } from '../../tests/support/fixtures';

const SMALL = ['--answers', 'forced', '--limit', 4, '--eval-limit', 2, '--lengths', 450, '--max-new-tokens', 2];
const STUDY = [
  'run',
  '--model',
  tinyCheckpoint('olmo2'),
  ...SMALL,
  '--scorer',
  'locos',
  '--k',
  1,
  '--control',
  'bottom',
];

test('a study on cuda:0,cuda:1 gives the results of one card, byte for byte', async () => {
  const digests = [];
  for (const device of ['cuda', 'cuda:0,cuda:1']) {
    const out = scratchFolder();
    await runLocos([...STUDY, '--device', device, '--out', out], { env: { LOCOS_EMULATED_CARDS: '86,86' } });
    expect(JSON.stringify(readJson(out, 'run.json'))).toContain('Emulated sm_86');
    digests.push(digestsOf(out));
  }
  expect(digests[1]).toEqual(digests[0]);
});
