import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { range, sum } from 'locos';
import { inScratchFolder } from '../measure';

const SCRIPT = fileURLToPath(new URL('../baseline.py', import.meta.url));

export type Dtype = 'bfloat16' | 'float32';

/** A call of a method of `baseline.py`. */
export type Step = { kind: string; tokens?: number[] } & Record<string, unknown>;

/** Steps of one kind, of which only `sample` are run. Each stands for `times` runs of itself. */
export interface Workload {
  steps: Step[];
  sample: number;
  times?: number;
}

const sizeOf = ({ tokens }: Step): number => tokens?.length ?? 1;

/** Evenly spread over the lengths. */
function sampleOf({ steps, sample }: Workload): Step[] {
  const sorted = steps.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  const count = Math.min(sample, steps.length);
  return range(0, count).map((index) => sorted[Math.floor(((index + 0.5) * steps.length) / count)]);
}

/** The seconds that each workload would take, scaled by tokens from its sample. Its `loading` is given apart. */
export function timeBaseline(
  model: string,
  dtype: Dtype,
  workloads: Workload[],
  device: 'cpu' | 'cuda' = 'cpu',
): Promise<{ seconds: number; each: number[]; loading: number; residentGb: number }> {
  const samples = workloads.map(sampleOf);
  return inScratchFolder(async (folder) => {
    const job = join(folder, 'job.json');
    await writeFile(
      job,
      JSON.stringify({ model, dtype, device, threads: availableParallelism(), steps: samples.flat() }),
    );
    const { stdout } = await promisify(execFile)(process.env.LOCOS_PYTHON ?? 'python3', [SCRIPT, job]);
    const { seconds, loading, residentGb } = JSON.parse(stdout);
    const scaled = workloads.map(({ steps, times = 1 }, index) => {
      const share = sum(samples[index].map(sizeOf)) / sum(steps.map(sizeOf));
      return (times * sum(seconds.splice(0, samples[index].length))) / share;
    });
    return { seconds: sum(scaled), each: scaled, loading, residentGb };
  });
}

/** Its peak in fp32, in GB, which it reaches on the longest prompt. */
export async function baselineMemory(model: string, workloads: Workload[]): Promise<number> {
  const [longest] = workloads.flatMap(({ steps }) => steps).sort((a, b) => sizeOf(b) - sizeOf(a));
  return (await timeBaseline(model, 'float32', [{ steps: [longest], sample: 1 }])).residentGb;
}

export async function fastestDtype(model: string): Promise<Dtype> {
  const trial = [{ steps: [{ kind: 'patch', tokens: range(0, 400), answer: '' }], sample: 1 }];
  const [half, full] = [await timeBaseline(model, 'bfloat16', trial), await timeBaseline(model, 'float32', trial)];
  return half.seconds < full.seconds ? 'bfloat16' : 'float32';
}
