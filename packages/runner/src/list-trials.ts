import type { Side } from '@locos/core';
import { loadTrialSet, sideFor } from './plan/trial-set';
import { assertOptionsUsed } from './plugins/configure';
import { openModel } from './plugins/open-model';
import type { PromptSettings } from './settings';

/** The prompts of one side, in the token form that the `trials` benchmark reads back. Needs no weights. */
export async function* listTrials(settings: PromptSettings & { side?: Side; limit?: number }): AsyncGenerator<object> {
  assertOptionsUsed([settings.set], [settings.adapter, settings.benchmark]);
  const side = settings.side ?? sideFor(settings.benchmark, 'detection', false);
  const { trials, notes } = await loadTrialSet(settings, await openModel(settings), {
    side,
    limit: settings.limit,
    generates: false,
  });
  for (const text of notes) settings.onEvent?.({ type: 'note', text });
  for (const { build, length, depth } of trials) {
    const { id, tokens, spans, gold, item } = build();
    const single = <T>(list: T[] | undefined): T | T[] | undefined => (list?.length === 1 ? list[0] : list);
    const answer = single([gold.text, ...item.answers.slice(1)]);
    const { cluster, rivals, substitutes } = item;
    yield {
      id,
      tokens,
      needle: single(spans.evidence),
      answer,
      answer_span: single(spans.answer),
      question_span: single(spans.question),
      rivals,
      substitutes,
      cluster,
      length,
      depth,
    };
  }
}
