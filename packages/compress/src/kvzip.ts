// KVzip's score that needs no context of the user's (Kim et al., 2025).
import { type HeadScore, type Item, type Model, type ModelOutline, range, type Trial } from '@locos/core';
import { chunks, headsOfGroup } from '@locos/core/internal';
import { compose, planTrials } from '@locos/haystack';
import { PASSAGE } from '@locos/runner/internal';
import { scoresByHead, streamableGroups } from './learn-gates';

const POSITIONS_AT_ONCE = 16;

/** A passage of prose and the request to repeat it, with the passage as the gold answer. */
export async function repetition({ tokenizer, shape }: ModelOutline): Promise<Trial> {
  const { tokens } = await tokenizer.encode(PASSAGE);
  const passage = tokenizer.decode(tokens.slice(0, Math.floor(shape.context / 4)));
  const { text: content, at } = compose<'passage'>('Text:\n', { passage }, '\n\nRepeat the text above, word for word.');
  const item: Item = {
    id: 'repetition',
    cluster: 'repetition',
    prompt: { messages: [{ role: 'user', content }] },
    spans: { evidence: [at.passage] },
    answers: [passage],
    decoding: { maxTokens: tokens.length, stop: 'turn' },
  };
  return (await planTrials([item], tokenizer, { seed: 0 })).trials[0].build();
}

/** The largest weight that any head of a KV group puts on a token of the passage while the model repeats it. */
export async function kvzipScores(
  model: Model,
  { tokens, spans, gold }: Trial,
  signal?: AbortSignal,
): Promise<HeadScore[]> {
  const { shape } = model;
  const from = tokens.length - 1;
  const [{ read }] = await Array.fromAsync(
    model.run(
      [{ tokens, continuation: { kind: 'forced', tokens: gold.tokens }, watch: { sites: ['pattern'], from } }],
      { signal },
    ),
  );
  const groups = streamableGroups(shape).map((group) => headsOfGroup(group, shape));
  const scores = groups.map(() => 0);
  const [[start, end]] = spans.evidence;
  for (const positions of chunks(range(from, from + gold.tokens.length), POSITIONS_AT_ONCE)) {
    const [{ values, offset }] = await read([{ site: 'pattern', positions, keys: { kind: 'whole' } }]);
    for (const [group, heads] of groups.entries()) {
      for (const row of heads.flatMap((head) => positions.map((_, step) => offset(step, head))))
        scores[group] = values.subarray(row + start, row + end).reduce((a, b) => Math.max(a, b), scores[group]);
    }
  }
  return scoresByHead(shape, scores);
}
