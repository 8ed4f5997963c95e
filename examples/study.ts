// A whole study with no command line: it shows its own progress, and stops after an hour.
import { locos, onnx, queryMean, runStudy, starter } from 'locos';
import firstLook from './first-look';

const { rows } = await runStudy({
  adapter: onnx(),
  model: 'allenai/OLMo-2-0425-1B-Instruct',
  benchmark: starter(),
  detection: { scorers: [locos(), firstLook], limit: 16 },
  evaluation: { limit: 8, ablation: { engine: queryMean(), ks: [2, 5], controls: ['random'] } },
  out: 'results/study',
  onEvent: (event) => event.type === 'progress' && console.log(event.stage, event.done, event.total),
  signal: AbortSignal.timeout(3_600_000),
});
for (const { heads, k, metrics } of rows) console.log(heads, k, metrics.accuracy.mean);
