import { beforeAll, expect, test } from 'vitest';
import { tinyCheckpoint } from './support/fixtures';
import { loadModel, runAll } from './support/models';

const tokens = [1, 2, 3];
let [model, outcome] = [];

beforeAll(async () => {
  model = await loadModel(tinyCheckpoint('olmo2'));
  [outcome] = await runAll(model, [{ tokens, watch: { sites: ['z', 'pattern', 'contribution'], from: 1 } }]);
});

test.each([
  [
    { site: 'keys' },
    'There is no site "keys" to tap. Use one of q, z, resid, mlpOut, normScale, pattern, contribution, k, v,',
  ],
  [{ site: 'q' }, 'did not watch "q". Add it'],
  [{ site: 'z', positions: 2 }, 'a list of whole numbers'],
  [{ site: 'z', positions: [1.5] }, 'a list of whole numbers'],
  [{ site: 'z', positions: [0] }, 'only 1 to 2 were watched'],
  [{ site: 'z', keys: { kind: 'whole' } }, 'no keys'],
  [{ site: 'pattern' }, 'A pattern tap needs keys'],
  [{ site: 'pattern', keys: { kind: 'max' } }, 'needs keys'],
  [{ site: 'pattern', keys: { kind: 'top' } }, 'needs keys'],
  [{ site: 'pattern', keys: { kind: 'sum', groups: [[0, 1]] } }, 'needs keys'],
  [{ site: 'pattern', keys: { kind: 'whole' }, mean: true }, 'meanOverSteps'],
  [{ site: 'contribution', keys: { kind: 'whole' } }, 'a direction of the residual stream'],
])('the tap %j is refused by name', async (tap, message) => {
  await expect(outcome.read([{ positions: [2], ...tap }])).rejects.toThrow(message);
});

test('an unknown site cannot be watched', async () => {
  await expect(runAll(model, [{ tokens, watch: { sites: ['values'], from: 0 } }])).rejects.toThrow('no site "values"');
});
