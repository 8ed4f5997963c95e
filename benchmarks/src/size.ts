// Usage: size.js 8b|32k|32b|experts|active [OPTION...]. Time and peak memory of detection on a model, or a prompt, too large to hold naively.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { range } from 'locos';
import { formatUsage, inScratchFolder, measureCommand } from './measure';
import { QWEN3, type Qwen3Sizes, writeRandomCheckpoint } from './random-checkpoint';

const EXPERTS = { ...QWEN3['30b-a3b'], num_hidden_layers: 12 };
/** A dense model whose MLP is as wide as the experts that a token uses. */
const ACTIVE = {
  ...EXPERTS,
  intermediate_size: EXPERTS.intermediate_size * EXPERTS.num_experts_per_tok,
  num_experts: undefined,
  num_experts_per_tok: undefined,
};

const CASES: Record<string, { sizes: Qwen3Sizes; prompts: number; length: number }> = {
  '8b': { sizes: QWEN3['8b'], prompts: 8, length: 1000 },
  '32k': { sizes: QWEN3['0.6b'], prompts: 1, length: 32_000 },
  '32b': { sizes: QWEN3['32b'], prompts: 8, length: 16_000 },
  experts: { sizes: EXPERTS, prompts: 8, length: 1000 },
  active: { sizes: ACTIVE, prompts: 8, length: 1000 },
};

const [name, ...further] = process.argv.slice(2);
if (!(name in CASES)) throw new Error(`Name a case: ${Object.keys(CASES).join(', ')}.`);
const { sizes, prompts, length } = CASES[name];

await inScratchFolder(async (folder) => {
  await writeRandomCheckpoint(folder, sizes);
  const rows = range(0, prompts).map(() => ({
    tokens: range(0, length).map(() => Math.floor(Math.random() * 100_000)),
    needle: [length / 2, length / 2 + 12],
    answer: 'a b',
  }));
  const data = join(folder, 'trials.json');
  await writeFile(data, JSON.stringify(rows));
  const options = ['--benchmark', 'trials', '--data', data, '--answers', 'forced', '--max-new-tokens', '2'];
  console.log(
    `${name}: ${formatUsage(await measureCommand(['detect', '--model', folder, ...options, ...further, '--out', join(folder, 'out')]))}`,
  );
});
