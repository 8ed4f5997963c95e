import type { StudyEvent } from '@locos/runner';
import { formatBytes, formatDuration, withoutControls } from './text';

const REFRESH_MS = { terminal: 100, log: 10_000 };
/** Smaller files arrive too soon to be worth a line. */
const LARGE_FILE = 20e6;
const WORTH_ADVICE_SECONDS = 30;

/** Progress on stderr: one line that is redrawn in a terminal, and a plain line now and then anywhere else. */
export class Status {
  private readonly stream = process.stderr;
  private readonly notes = new Set<string>();
  private last = { topic: '', time: 0 };

  show(event: StudyEvent): void {
    if (event.type === 'note') {
      // Workers that share a task all say the same, in every round.
      if (!this.notes.has(event.text)) this.print(event.text);
      this.notes.add(event.text);
    } else if (event.type === 'estimate') {
      const { seconds, bytes, advice } = event;
      this.print(
        `From scratch this takes about ${formatDuration(seconds)}, and up to ${formatBytes(bytes)} of memory.`,
      );
      if (advice && seconds >= WORTH_ADVICE_SECONDS) this.print(advice);
    } else if (event.type === 'progress') {
      const { stage, done, total, probed, tokensPerSecond, secondsLeft } = event;
      const within = probed === undefined ? '' : ` and ${Math.floor(100 * probed)}% of the next`;
      this.update(
        stage,
        `${stage} ${done}/${total}${within}, ${Math.round(tokensPerSecond)} tokens/s, ${formatDuration(secondsLeft)} left`,
      );
    } else if (event.total >= LARGE_FILE) {
      this.update(event.file, `download ${event.file}, ${formatBytes(event.received)} of ${formatBytes(event.total)}`);
    }
  }

  print(text: string): void {
    this.clear();
    this.stream.write(`${withoutControls(text)}\n`);
  }

  clear(): void {
    if (this.stream.isTTY) this.stream.write('\r\x1b[K');
  }

  private update(topic: string, text: string): void {
    const { isTTY, columns } = this.stream;
    const time = performance.now();
    if (topic === this.last.topic && time - this.last.time < REFRESH_MS[isTTY ? 'terminal' : 'log']) return;
    this.last = { topic, time };
    this.clear();
    this.stream.write(isTTY ? withoutControls(text).slice(0, (columns || 80) - 1) : `${withoutControls(text)}\n`);
  }
}
