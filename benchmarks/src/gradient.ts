// Usage: gradient.js [--model ID] [--precision NAME] [--limit TRIALS]
// Compares the scorer gradient with exact knockout of every head, on the same trials.
import { parseArgs } from 'node:util';
import {
  formatHead,
  type HeadScore,
  loadPlugins,
  mean,
  rankHeads,
  resolveConfig,
  runStudy,
  type StudyConfig,
  sum,
} from 'locos';
import { inScratchFolder } from './measure';

const { values } = parseArgs({
  options: { model: { type: 'string' }, precision: { type: 'string' }, limit: { type: 'string', default: '12' } },
});

function pearson(...lists: HeadScore[][]): number {
  const [a, b] = lists.map((heads) => {
    const scores = heads.map(({ score }) => score);
    const centre = mean(scores);
    return scores.map((score) => score - centre);
  });
  const dot = (x: number[], y: number[]): number => sum(x.map((value, at) => value * y[at]));
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

const top = (heads: HeadScore[], count: number): Set<string> =>
  new Set(rankHeads(heads).slice(0, count).map(formatHead));

await inScratchFolder(async (out) => {
  const config: StudyConfig = {
    model: values.model,
    precision: values.precision as StudyConfig['precision'],
    out,
    limit: Number(values.limit),
    scorer: ['knockout', 'gradient', 'locos'],
    set: { knockout: { readers: Number.MAX_SAFE_INTEGER } },
  };
  const { run, scores } = await runStudy(resolveConfig(config, await loadPlugins({}), 'detect'));
  console.log(
    `${run.model} in ${run.precision}, ${run.trials?.passed} trials. Exact knockout's best: ${[...top(scores.knockout, 10)].join(' ')}`,
  );
  for (const name of ['gradient', 'locos']) {
    const shared = [10, 20].map(
      (count) => `${top(scores[name], count).intersection(top(scores.knockout, count)).size} of the top ${count}`,
    );
    console.log(`${name}: Pearson ${pearson(scores[name], scores.knockout).toFixed(3)}, ${shared.join(', ')}`);
  }
});
