import type { StudyEvent } from '@locos/runner';
import type { Status } from './status';
import { formatDuration } from './text';

type Progress = Extract<StudyEvent, { type: 'progress' }>;

const total = (events: Iterable<Progress>, field: 'done' | 'total' | 'tokensPerSecond'): number =>
  [...events].reduce((sum, event) => sum + event[field], 0);

/** Shows the workers of one round as if they were one. The stage and the probe are the first worker's, so that they do not flicker. */
export class JointProgress {
  private readonly estimates: number[] = [];
  private readonly working = new Map<number, Progress>();
  private readonly stages = new Map<string, Map<number, Progress>>();

  constructor(
    private readonly workers: number,
    private readonly status: Pick<Status, 'show' | 'print'>,
  ) {}

  show(worker: number, event: StudyEvent): void {
    if (event.type === 'estimate') {
      if (this.estimates.push(event.seconds) < this.workers) return;
      const text = `From scratch this round takes about ${formatDuration(Math.max(...this.estimates))}.`;
      this.status.print(text);
    } else if (event.type === 'progress') {
      this.working.set(worker, event);
      this.stages.set(event.stage, (this.stages.get(event.stage) ?? new Map()).set(worker, event));
      if (this.estimates.length < this.workers) return;
      const { stage, probed } = this.working.get(Math.min(...this.working.keys())) ?? event;
      const parts = [...(this.stages.get(stage)?.values() ?? [])];
      this.status.show({
        type: 'progress',
        stage,
        probed,
        secondsLeft: Math.max(...[...this.working.values()].map(({ secondsLeft }) => secondsLeft)),
        done: total(parts, 'done'),
        total: total(parts, 'total'),
        tokensPerSecond: total(this.working.values(), 'tokensPerSecond'),
      });
    } else {
      this.status.show(event);
    }
  }

  finish(worker: number): void {
    this.working.delete(worker);
  }
}
