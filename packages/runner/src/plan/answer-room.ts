import type { Item, Tokenizer } from '@locos/core';

/**
 * Gives each item room to write its gold answer, or it could never be right. A limit that the user set stands, and
 * `cut` counts the items whose every answer is longer.
 */
export async function makeRoomForAnswers(
  items: Item[],
  tokenizer: Tokenizer,
  maxNewTokens?: number,
): Promise<{ items: Item[]; cut: number }> {
  const lengths = new Map<string, Promise<number>>();
  const count = async (answer: string): Promise<number> =>
    (await tokenizer.encode(` ${answer.trim()}`, { continues: true })).tokens.length;
  const roomy: Item[] = [];
  let cut = 0;
  for (const item of items) {
    const { answers, decoding } = item;
    let maxTokens = maxNewTokens ?? decoding.maxTokens;
    // A token is at least a byte, so most answers need not be encoded.
    const needed = await Array.fromAsync(answers, (answer) =>
      Buffer.byteLength(answer) < maxTokens ? 0 : lengths.getOrInsertComputed(answer, count),
    );
    if (maxNewTokens === undefined && needed[0] > maxTokens) maxTokens += needed[0];
    if (needed.every((length) => length > maxTokens)) cut++;
    const stop = /[\r\n]/.test(answers[0].trim()) ? 'turn' : decoding.stop;
    roomy.push({ ...item, decoding: { ...decoding, maxTokens, stop } });
  }
  return { items: roomy, cut };
}
