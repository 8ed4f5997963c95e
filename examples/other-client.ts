// Scores a model behind an OpenAI-compatible server on NoLiMa.
import { nolima } from '@locos/benchmark-nolima';
import { planTrials } from '@locos/haystack';
import { wordTokenizer } from '@locos/testkit';

const { SERVER = 'http://localhost:8000/v1', MODEL: model, NOLIMA_DATA: data } = process.env;
const [benchmark, words] = [nolima(), wordTokenizer()];
const items = await benchmark.load({ side: 'all', seed: 1, data }, benchmark.options.parse({}));
const { trials } = await planTrials(items, words, { grid: { lengths: [1000], depths: [50], snap: false }, seed: 1 });

let right = 0;
for (const { item, build } of trials) {
  const messages = [{ role: 'user', content: words.decode(build().tokens) }];
  const body = JSON.stringify({ model, messages, temperature: 0, max_tokens: item.decoding.maxTokens });
  const headers = { 'content-type': 'application/json' };
  const reply = await fetch(`${SERVER}/chat/completions`, { method: 'POST', headers, body });
  if (!reply.ok) throw new Error(await reply.text());
  right += benchmark.judge(item, (await reply.json()).choices[0].message.content).metrics.accuracy;
}
console.log(`${right} of ${trials.length} right`);
