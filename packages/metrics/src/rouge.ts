import { rougeForm, wordsOf } from './words';

export interface RougeScore {
  precision: number;
  recall: number;
  f1: number;
}

function score(gold: string, output: string, overlapOf: (gold: string[], output: string[]) => number): RougeScore {
  const [goldWords, outputWords] = [gold, output].map((text) => wordsOf(text).map(rougeForm));
  const overlap = overlapOf(goldWords, outputWords);
  if (overlap === 0) return { precision: 0, recall: 0, f1: 0 };
  const [precision, recall] = [overlap / outputWords.length, overlap / goldWords.length];
  return { precision, recall, f1: (2 * precision * recall) / (precision + recall) };
}

export function sharedWords(gold: string[], output: string[]): number {
  const unused = new Map<string, number>();
  for (const word of gold) unused.set(word, (unused.get(word) ?? 0) + 1);
  return output.filter((word) => {
    const left = unused.get(word) ?? 0;
    unused.set(word, left - 1);
    return left > 0;
  }).length;
}

function longestCommonSubsequence(gold: string[], output: string[]): number {
  let above = new Uint32Array(output.length + 1);
  for (const word of gold) {
    const row = new Uint32Array(above.length);
    for (const [index, other] of output.entries()) {
      row[index + 1] = word === other ? above[index] + 1 : Math.max(row[index], above[index + 1]);
    }
    above = row;
  }
  return above[output.length];
}

export function rouge1(gold: string, output: string): RougeScore {
  return score(gold, output, sharedWords);
}

export function rougeL(gold: string, output: string): RougeScore {
  return score(gold, output, longestCommonSubsequence);
}
