// What --until-stable would have done in a finished detection, over many orders of its trials.
// Usage: replay-stopping.ts DIR [SCORER] [K] [SHARE]
import { addUp, type HeadMatrix, hasSettled, looksAmong, mean, range, readResults, shuffled } from 'locos';

const ORDERS = 200;
const [folder, scorer = 'locos', k = '20', share = '0.9'] = process.argv.slice(2);
const goal = { k: Number(k), share: Number(share), confidence: 0.95 };
const { run, trialScores } = await readResults(folder);
const total = Number(run.detection?.trials.run);
const { matrices } = trialScores[scorer];

function topOf(some: HeadMatrix[]): number[] {
  const sums = addUp(some);
  return range(0, sums.length)
    .sort((a, b) => sums[b] - sums[a])
    .slice(0, goal.k);
}
const whole = topOf(matrices);

const replays = range(0, ORDERS).map((seed) => {
  // A place past the last matrix is a trial that failed.
  const order = shuffled(range(0, total), seed);
  const scored = (made: number): HeadMatrix[] => order.slice(0, made).flatMap((place) => matrices[place] ?? []);
  const overlap = (made: number): number => topOf(scored(made)).filter((head) => whole.includes(head)).length / goal.k;
  const stop =
    looksAmong(total).find((made) => {
      const sample = scored(made);
      return hasSettled({ matrices: sample, draws: sample.map((_, draw) => String(draw)), made, total }, goal);
    }) ?? total;
  return { stop, atStop: overlap(stop), atTenth: overlap(total / 10) };
});

const stops = replays.map(({ stop }) => stop).sort((a, b) => a - b);
const [low, median, high] = [0.025, 0.5, 0.975].map((quantile) => stops[Math.floor(quantile * ORDERS)]);
console.log(`${scorer} stops after ${median} of ${total} trials (${low} to ${high} in 95% of ${ORDERS} orders).`);
for (const when of ['atStop', 'atTenth'] as const) {
  const overlaps = replays.map((replay) => replay[when]);
  const reached = overlaps.filter((overlap) => overlap >= goal.share).length;
  console.log(`${when}: mean overlap ${mean(overlaps).toFixed(3)}, at least ${share} in ${reached} orders.`);
}
