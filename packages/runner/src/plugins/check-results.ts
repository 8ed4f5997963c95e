// What plugins return is checked before it is used or stored.
import {
  type AblationEngine,
  type Benchmark,
  badSetting,
  checkIntervention,
  type Intervention,
  type Item,
  type Judgement,
  type ModelShape,
  type Scorer,
  type TrialScore,
  userError,
  z,
} from '@locos/core';
import { concatRows, VERDICTS, validate } from '@locos/core/internal';
import { judgeAnswer } from '@locos/metrics';
import { blame } from './guard';

const spans = z.array(
  z.tuple([z.int().min(0), z.int().min(0)]).refine(([start, end]) => start <= end, 'ends before it starts'),
);
const itemSchema = z.object({
  id: z.string().min(1),
  cluster: z.string(),
  prompt: z.union(
    [
      z.object({ text: z.string() }),
      z.object({ messages: z.array(z.object({ role: z.enum(['system', 'user', 'assistant']), content: z.string() })) }),
      z.object({ tokens: z.instanceof(Array) }),
    ],
    'expected text, messages or tokens',
  ),
  spans: z.object({ evidence: spans, answer: spans.optional(), question: spans.optional() }),
  answers: z.array(z.string().min(1)).min(1),
  rivals: z.array(z.string().regex(/\S/)).optional(),
  decoding: z.object({ maxTokens: z.int().min(1), stop: z.enum(['line', 'turn']) }),
});
const judgementSchema = z.object({
  passed: z.boolean(),
  verdict: z.enum(VERDICTS).optional(),
  metrics: z.record(z.string(), z.number().min(0).max(1)),
});

export function checkItems(items: Item[], { name }: Benchmark): Item[] {
  validate(z.array(itemSchema), items, `The items of the benchmark "${name}"`);
  if (items.length === 0) throw badSetting('data', `The ${name} benchmark has no items. Check \`data\`.`);
  if (new Set(items.map(({ id }) => id)).size === items.length) return items;
  throw userError('plugin-failed', `The benchmark "${name}" gave two items one id. Give each its own.`);
}

export function judge(benchmark: Benchmark, item: Item, output: string): Required<Judgement> {
  const where = `What the benchmark "${benchmark.name}" made of ${item.id}`;
  const { passed, verdict, metrics } = validate(judgementSchema, benchmark.judge(item, output), where);
  if (verdict) return { passed, verdict, metrics };
  if ('accuracy' in metrics ? metrics.accuracy === 1 : passed) return { passed, verdict: 'right', metrics };
  return { passed, verdict: judgeAnswer(item, output).verdict === 'rival' ? 'rival' : 'other', metrics };
}

export function checkInterventions(changes: Intervention[], engine: AblationEngine, shape: ModelShape): Intervention[] {
  try {
    for (const change of changes) checkIntervention(change, shape);
    return changes;
  } catch (error) {
    throw blame(engine, (error as Error).message);
  }
}

/** A trial's score and then its terms, in one array; empty if the scorer left the trial out. */
export function packScore(result: TrialScore, scorer: Scorer, trial: string, size: number): Float32Array {
  if (result === null) return new Float32Array();
  const parts = ArrayBuffer.isView(result) || Array.isArray(result) ? { score: result } : Object(result);
  const matrices = ['score', ...(scorer.terms ?? [])].map((term) => {
    const matrix = term === 'score' && scorer.pooled ? new Float32Array(size) : parts[term];
    const refuse = (problem: string): never => {
      const where = term === 'score' ? '' : ` in its term "${term}"`;
      throw userError(
        'plugin-failed',
        `The scorer "${scorer.name}" gave ${problem}${where} on trial ${trial}. Fix it, or leave it out.`,
      );
    };
    if (matrix?.length !== size) refuse(`${matrix?.length ?? 'no'} scores for ${size} heads`);
    const values = new Float32Array(matrix);
    for (let head = 0; head < size; head++) if (!Number.isFinite(values[head])) refuse('a score that is not finite');
    return values;
  });
  return concatRows(matrices);
}
