// Usage: known-heads.js. Looks for the heads of GPT-2 small that others have published.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { formatHead, loadPlugins, onnx, openModel, range, rankHeads, resolveConfig, runStudy, shuffled } from 'locos';
import { inScratchFolder } from './measure';

const MODEL = 'openai-community/gpt2';
/** Wang et al. 2022, "Interpretability in the Wild". */
const NAME_MOVERS = ['9-9', '9-6', '10-0'];
const INDUCTION_HEADS = ['5-1', '5-5', '6-9', '7-2', '7-10'];
const TRIALS = 60;
const RANDOM_TOKENS = 50;

/** Each of these names is one token. The sentences are model-written. */
const NAMES = ['Anna', 'Paul', 'Laura', 'Simon', 'Emma', 'Peter', 'Alice', 'Henry', 'Sarah', 'Oscar', 'Julia', 'Frank'];
const SCENES = [
  ['While', 'were waiting for the train,', 'passed a ticket to'],
  ['After', 'had cooked dinner,', 'handed a plate to'],
  ['As soon as', 'reached the library,', 'lent a book to'],
  ['Once', 'had left the garden,', 'threw a ball to'],
  ['Because', 'were cold on the beach,', 'offered a towel to'],
];

const { tokenizer } = await openModel({ adapter: onnx(), model: MODEL });
const encode = async (text: string): Promise<number[]> => (await tokenizer.encode(text)).tokens;

/** Two people are named, then one of them again. The needle is the other. */
async function nameRow(index: number): Promise<object> {
  const [receiver, giver] = shuffled(NAMES, index);
  const [opening, middle, ending] = SCENES[index % SCENES.length];
  const [first, second] = index % 2 ? [receiver, giver] : [giver, receiver];
  const tokens = await encode(`${opening} ${first} and ${second} ${middle} ${giver} ${ending}`);
  const at = tokens.indexOf((await encode(` ${receiver}`))[0]);
  return { tokens, needle: [at, at + 1], answer: ` ${receiver}` };
}

const vocabulary = range(1000, 20_000).filter((token) => /^ [a-z]{3,}$/.test(tokenizer.decode([token])));

/** Random words, and then their first half again. The needle is the word that came next. */
function repeatRow(index: number): object {
  const words = shuffled(vocabulary, index).slice(0, RANDOM_TOKENS);
  const next = RANDOM_TOKENS / 2;
  return {
    tokens: [...words, ...words.slice(0, next)],
    needle: [next, next + 1],
    answer: tokenizer.decode([words[next]]),
  };
}

await inScratchFolder(async (folder) => {
  const searches = [
    { title: 'name movers', known: NAME_MOVERS, rows: await Promise.all(range(0, TRIALS).map(nameRow)) },
    { title: 'induction heads', known: INDUCTION_HEADS, rows: range(0, TRIALS).map(repeatRow) },
  ];
  for (const { title, known, rows } of searches) {
    const [data, out] = [join(folder, `${title}.json`), join(folder, title)];
    await writeFile(data, JSON.stringify(rows));
    const config = {
      model: MODEL,
      benchmark: 'trials',
      data,
      out,
      scorer: ['locos', 'attention', 'gradient'],
      maxNewTokens: 1,
    };
    const { run, scores } = await runStudy(resolveConfig(config, await loadPlugins({}), 'detect'));
    console.log(`${title}: ${run.trials?.passed} of ${TRIALS} trials passed`);
    for (const [scorer, heads] of Object.entries(scores)) {
      const order = rankHeads(heads).map(formatHead);
      console.log(
        `  ${scorer}: ${known.map((head) => `${head} is ${order.indexOf(head) + 1}`).join(', ')}; top 10: ${order.slice(0, 10).join(' ')}`,
      );
    }
  }
});
