import { trials } from '@locos/benchmark-trials';
import { range } from '@locos/core';
import { runStudy } from '@locos/runner';
import { scriptedAdapter, scriptedModel } from '@locos/testkit';
import { scratchFile, scratchFolder } from './fixtures';

export const PLANTED = { layer: 1, head: 2 };

export const ROWS = range(0, 20).map((index) => {
  const needle = `Name${index} hides key${index}.`;
  return { id: index, context: `It rained. ${needle} It cleared.`, needle, question: 'Who?', answer: `Name${index}` };
});

export const fileOf = (list) => scratchFile('trials.json', JSON.stringify(list));

/** Studies of the scripted model in one folder. `change` may rewrite each outcome, given its request and the tokenizer. */
export function scriptedStudy({ data = ROWS, change = (outcome, _request, _tokenizer) => outcome } = {}) {
  const model = scriptedModel({ head: PLANTED, cue: 'hides' });
  const requests = [];
  async function* run(batch, options) {
    requests.push(...batch);
    for await (const outcome of model.run(batch, options)) yield change(outcome, batch[outcome.index], model.tokenizer);
  }
  const base = {
    adapter: scriptedAdapter({ ...model, run }),
    model: 'scripted',
    benchmark: trials(),
    data: fileOf(data),
    out: scratchFolder(),
  };
  const study = (settings) => {
    requests.length = 0;
    return runStudy({ ...base, ...settings });
  };
  return { study, requests, ...base };
}
