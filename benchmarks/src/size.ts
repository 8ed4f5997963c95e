// Usage: size.js 8b|32k. Peak memory of detection on a model, or a prompt, too large to hold naively.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { range } from 'locos';
import { formatUsage, inScratchFolder, measureCommand } from './measure';
import { type Qwen3Sizes, writeRandomCheckpoint } from './random-checkpoint';

const CASES: Record<string, { sizes: Qwen3Sizes; prompts: number; length: number }> = {
  '8b': {
    sizes: {
      hidden_size: 4096,
      intermediate_size: 12_288,
      num_hidden_layers: 36,
      num_attention_heads: 32,
      tie_word_embeddings: false,
    },
    prompts: 8,
    length: 1000,
  },
  '32k': {
    sizes: {
      hidden_size: 1024,
      intermediate_size: 3072,
      num_hidden_layers: 28,
      num_attention_heads: 16,
      tie_word_embeddings: true,
    },
    prompts: 1,
    length: 32_000,
  },
};

const name = process.argv[2];
if (!(name in CASES)) throw new Error(`Name a case: ${Object.keys(CASES).join(' or ')}.`);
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
    `${name}: ${formatUsage(await measureCommand(['detect', '--model', folder, ...options, '--out', join(folder, 'out')]))}`,
  );
});
