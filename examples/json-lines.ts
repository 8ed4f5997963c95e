// Writes NoLiMa prompts for a harness in another language. Lengths count words and signs, since no model is named.
import { writeFile } from 'node:fs/promises';
import { nolima } from '@locos/benchmark-nolima';
import { planTrials } from '@locos/haystack';
import { wordTokenizer } from '@locos/testkit';

const [benchmark, words] = [nolima(), wordTokenizer()];
const items = await benchmark.load(
  { side: 'all', seed: 1, data: process.env.NOLIMA_DATA },
  benchmark.options.parse({}),
);
const grid = { lengths: [1000, 2000], depths: [0, 50, 100], snap: false };
const { trials } = await planTrials(items, words, { grid, seed: 1 });

const lines = trials.map(({ id, item, length, depth, build }) => {
  const { tokens, spans } = build();
  const [prompt, needle] = [words.decode(tokens), words.decode(tokens.slice(...spans.evidence[0])).trim()];
  return `${JSON.stringify({ id, cluster: item.cluster, length, depth, prompt, needle, answers: item.answers })}\n`;
});
await writeFile('nolima.jsonl', lines);
console.log(`Wrote ${lines.length} prompts to nolima.jsonl`);
