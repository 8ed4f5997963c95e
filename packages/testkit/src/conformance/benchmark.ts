import { isDeepStrictEqual } from 'node:util';
import type { Benchmark, Item, Side, Span } from '@locos/core';
import { unique } from '@locos/core/internal';
import { type CheckSettings, conform, isPosition, must } from './rules';

export interface BenchmarkCheckSettings extends CheckSettings {
  /** A local copy of the data, as the `data` setting would name it. */
  data?: string;
}

function sizeOf({ prompt }: Item): number {
  if ('tokens' in prompt) return prompt.tokens.length;
  return (
    ('text' in prompt ? prompt.text : prompt.messages.findLast(({ role }) => role === 'user')?.content)?.length ?? 0
  );
}

function checkItem(item: Item, { gridded, judge }: Benchmark): void {
  const { id, cluster, spans, context, filler, answers, decoding } = item;
  const size = sizeOf(item);
  const fits = ([start, end]: Span): boolean => isPosition(start, 0, end) && isPosition(end, start, size);
  const marked = [spans.evidence, spans.answer, spans.question, context && [context], filler && [filler.around]];
  must(cluster && typeof cluster === 'string', `give item ${id} a cluster`);
  must(size > 0, `give item ${id} a prompt`);
  must(
    marked.every((list) => list?.every(fits) ?? true),
    `keep the spans of item ${id} inside its prompt`,
  );
  must(
    spans.evidence.every(([start, end], index) => start < end && start >= (spans.evidence[index - 1]?.[1] ?? 0)),
    `list the evidence of item ${id} in order, with no overlap and no empty span`,
  );
  must(!gridded || filler, `give item ${id} a filler, since it is gridded`);
  must(answers.length > 0 && answers.every((answer) => answer.trim()), `give item ${id} an answer`);
  must(isPosition(decoding.maxTokens, 1, Infinity), `allow item ${id} at least one token`);

  const [right, silent] = [judge(item, answers[0]), judge(item, '')];
  must(right.passed === true, `pass the first answer of item ${id}`);
  must(silent.passed === false, `fail an empty output for item ${id}`);
  must(
    isDeepStrictEqual(Object.keys(right.metrics), Object.keys(silent.metrics)),
    'give every output the same metrics',
  );
  must(
    [right, silent].every(({ metrics }) => Object.values(metrics).every((value) => value >= 0 && value <= 1)),
    `keep the metrics of item ${id} between 0 and 1`,
  );
}

/** Loads every side of a benchmark, and rejects with the first rule that it breaks. */
export function checkBenchmark<Options>(
  benchmark: Benchmark<Options>,
  { options: given, data }: BenchmarkCheckSettings = {},
): Promise<void> {
  return conform('benchmark', benchmark, given, async (options) => {
    async function load(side: Side, seed: number): Promise<Item[]> {
      const items = await benchmark.load({ side, seed, data }, options);
      must(Array.isArray(items) && items.length > 0, `have items on the side "${side}"`);
      const ids = items.map(({ id }) => id).filter((id) => id && typeof id === 'string');
      must(unique(ids).length === items.length, 'give every item its own id');
      for (const item of items) checkItem(item, benchmark);
      return items;
    }

    must(isDeepStrictEqual(await load('all', 1), await load('all', 1)), 'give the same items for the same seed');
    // Heads found under one seed may be tested under another.
    const found = new Set((await load('detection', 1)).map(({ cluster }) => cluster));
    const tested = await load('evaluation', 2);
    must(
      tested.every(({ cluster, spans }) => !found.has(cluster) || spans.evidence.length === 0),
      'keep each cluster on one side of detection and evaluation, whatever the seed',
    );
  });
}
