// Usage: gradient-speed.js --data NOLIMA [--model ID] [--precision NAME]
// Times the command with and without the scorer gradient, and causal, on long unrelated prompts and on starter's.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { StudyConfig } from 'locos';
import { describeMachine, inScratchFolder, measureCommand } from './measure';

const PASSAGES = fileURLToPath(new URL('./speed/passages.js', import.meta.url));
const OTHERS = ['locos', 'attention', 'wu'];

const { data = '.', ...machine } = parseArgs({
  options: { data: { type: 'string' }, model: { type: 'string' }, precision: { type: 'string' } },
}).values;

const PROMPTS: Record<string, StudyConfig & { limit: number }> = {
  'unrelated prompts of 1,000 tokens': {
    benchmark: 'passages',
    data: join(data, 'haystack', 'rand_shuffle', 'rand_book_2.txt'),
    set: { passages: { characters: 4000, output: 1, asks: true } },
    limit: 8,
  },
  starter: { limit: 24 },
};

await inScratchFolder(async (folder) => {
  console.log(describeMachine());
  for (const [title, prompts] of Object.entries(PROMPTS)) {
    async function secondsPerTrial(scorer: string[], limit = prompts.limit): Promise<number> {
      const out = join(folder, `${title} ${scorer}`);
      const config = { ...machine, ...prompts, plugins: [PASSAGES], answers: 'forced', scorer, limit, out };
      await writeFile(`${out}.json`, JSON.stringify(config));
      return (await measureCommand(['detect', '--config', `${out}.json`])).seconds / limit;
    }
    const [without, withGradient, alone] = await Array.fromAsync(
      [OTHERS, [...OTHERS, 'gradient'], ['gradient']],
      (scorer) => secondsPerTrial(scorer),
    );
    console.log(
      `${title}: ${without.toFixed(2)} s a trial, and ${(withGradient / without).toFixed(2)} times that with gradient`,
    );
    const causal = await secondsPerTrial(['causal'], 1);
    console.log(
      `  gradient alone ${alone.toFixed(2)} s, causal ${causal.toFixed(0)} s: ${(causal / alone).toFixed(0)} times as fast`,
    );
  }
});
