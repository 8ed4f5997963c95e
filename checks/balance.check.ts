// Plans the paper's main experiment for 8, 64 and 512 shards. It downloads the model, and runs no forward pass.

import { planShards } from '@locos/runner/internal';
import { loadPlugins, resolveConfig } from 'locos';
import { expect, test } from 'vitest';
import { DATA, scratchFolder } from '../tests/support/fixtures';

test("64 shards of the paper's grid are at least 85% busy in each round", async () => {
  const config = {
    preset: 'paper',
    only: ['main'],
    model: 'HuggingFaceTB/SmolLM2-360M-Instruct',
    // The lens scorers would need a fit, and add no pass to detection.
    scorer: ['locos', 'attention', 'wu', 'dla', 'window'],
    data: DATA || undefined,
    out: scratchFolder(),
  };
  const estimates = await planShards(resolveConfig(config, await loadPlugins({})), [8, 64, 512]);
  const rows = estimates.flatMap(({ count, rounds }) =>
    rounds.map(({ mean, longest, unsharded }, index) => ({
      count,
      round: index + 1,
      unsharded,
      longest,
      balance: mean / longest,
      efficiency: unsharded / (count * longest),
    })),
  );
  console.table(rows);
  expect(rows.filter(({ count, efficiency }) => count === 64 && efficiency >= 0.85)).toHaveLength(2);
});
