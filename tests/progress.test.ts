import { queryZero } from '@locos/ablation';
import { defineScorer, mapOutcomes, range } from '@locos/core';
import { timeProgress } from '@locos/runner/internal';
import { causal, knockout } from '@locos/scorer-causal';
import { locos } from '@locos/scorer-locos';
import { scriptedAdapter, scriptedModel } from '@locos/testkit';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Status } from '../apps/cli/src/terminal/status';
import { PLANTED, ROWS, scriptedStudy } from './support/scripted-study';

const SECONDS_A_TOKEN = 0.01;
const STEPS = 10;

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

const now = () => performance.now() / 1000;
const wait = (seconds) => vi.advanceTimersByTime(1000 * seconds);

/** Each has about 100 tokens of its own before the needle, and 100 after. */
const LONG = ROWS.map((row, index) => {
  const filler = (side) =>
    range(0, 100)
      .map((word) => `${side}${index}x${word}`)
      .join(' ');
  return { ...row, context: `${filler('a')} ${row.needle} ${filler('b')}` };
});

/**
 * Runs a study on a model that takes time for each token in each layer. As the real one, it starts a probe from its
 * trial's cache, and shares what lies before and below an intervention. Each event comes with the true time left.
 */
async function timed(settings, { loading = 0, data = LONG } = {}) {
  const model = scriptedModel({ head: PLANTED, cue: 'hides' });
  const { layers } = model.shape;
  function tokensOf({ tokens, watch, interventions: [change] = [] }, cached) {
    if (change) return ((tokens.length - change.from) * (layers - change.layer)) / layers;
    const parting = tokens.findIndex((token, at) => token !== cached[at]);
    return tokens.length - Math.min(parting < 0 ? tokens.length - 1 : parting, watch?.from ?? Infinity);
  }
  const runAfter = (cached) =>
    async function* (requests, options) {
      wait(loading);
      loading = 0;
      const tokens = requests.reduce((total, request) => total + tokensOf(request, cached), 0);
      for (const step of range(1, STEPS + 1)) {
        wait((tokens * SECONDS_A_TOKEN) / STEPS);
        options?.onProgress?.(step / STEPS);
      }
      for await (const outcome of model.run(requests))
        yield { ...outcome, run: runAfter(requests[outcome.index].tokens) };
    };
  const estimate = { bytes: 0, secondsPerToken: SECONDS_A_TOKEN };
  const [events, start] = [[], now()];
  await scriptedStudy({ data }).study({
    adapter: scriptedAdapter({ ...model, estimate, run: runAfter([]) }),
    onEvent: (event) => events.push({ ...event, at: now() }),
    ...settings,
  });
  const progress = events
    .filter(({ type }) => type === 'progress')
    .map((event) => ({ ...event, truth: now() - event.at }));
  return { progress, estimate: events.find(({ type }) => type === 'estimate').seconds, took: now() - start };
}

/** The largest error of the time left, as a share of the whole. */
const worstError = (events, took) =>
  Math.max(...events.map(({ secondsLeft, truth }) => Math.abs(secondsLeft - truth))) / took;

const probing = (calls, passes?) =>
  defineScorer({
    name: 'probing',
    description: 'Makes one request at a time',
    passes,
    async probe({ trial, model }) {
      for (const call of range(0, calls))
        await mapOutcomes(model, [{ tokens: trial.tokens.with(0, trial.tokens[call + 1]) }], () => {});
      return new Float32Array(12);
    },
  });

test('the time that weights take to load is not taken for the rate of work', async () => {
  const { progress, took } = await timed({ detection: { scorers: [locos()] } }, { loading: 300 });
  for (const { tokensPerSecond } of progress) expect(tokensPerSecond * SECONDS_A_TOKEN).toBeCloseTo(1, 1);
  expect(worstError(progress.slice(1), took - 300)).toBeLessThan(0.05);
});

test('nor is it outside a study', () => {
  const events = [];
  const report = timeProgress((event) => events.push(event));
  report('lens', 0, 300);
  wait(61);
  report('lens', 100, 300);
  wait(1);
  report('lens', 200, 300);
  expect(events).toEqual([
    { type: 'progress', stage: 'lens', done: 200, total: 300, tokensPerSecond: 100, secondsLeft: 1 },
  ]);
});

test.each([
  ['causal', causal()],
  ['knockout', knockout()],
  ['a plugin that declares its passes', probing(30, () => 30)],
])('%s is counted for what it costs, from the start', async (_, scorer) => {
  const { progress, estimate, took } = await timed({ detection: { scorers: [scorer] } });
  expect(Math.abs(estimate / took - 1)).toBeLessThan(0.15);
  expect(worstError(progress, took)).toBeLessThan(0.15);
});

test('a plugin that declares nothing is counted from its first trial on, and does not slow the rate of the sweep', async () => {
  const { progress, estimate, took } = await timed({
    detection: { scorers: [probing(30)] },
    evaluation: { ablation: { engine: queryZero(), ks: [1], controls: [] } },
  });
  expect(estimate).toBeLessThan(took / 4);
  const later = progress.slice(progress.findIndex(({ done }) => done > 0));
  expect(worstError(later, took)).toBeLessThan(0.05);
  expect(progress.find(({ stage }) => stage === 'evaluate').tokensPerSecond * SECONDS_A_TOKEN).toBeCloseTo(1, 1);
});

test('trials that fail the gate are not expected to be probed', async () => {
  // With 12 trials left, of which 6 pass, counting them all would be off by 0.6 of the whole.
  const data = LONG.map((row, index) => (index % 2 === 0 ? row : { ...row, answer: 'Nobody' }));
  const { progress, took } = await timed({ detection: { scorers: [probing(30, () => 30)] } }, { data });
  expect(
    worstError(
      progress.filter(({ done }) => done >= 8),
      took,
    ),
  ).toBeLessThan(0.2);
});

test.each([
  ['in one call', [causal()]],
  ['by two scorers', [causal(), knockout()]],
  ['in many', [probing(30, () => 30)]],
])('progress moves inside a trial that is probed %s, and never back', async (_, scorers) => {
  const { progress } = await timed({ detection: { scorers } }, { data: LONG.slice(0, 3) });
  expect([...new Set(progress.map(({ done }) => done))]).toEqual([0, 1, 2, 3]);
  const shares = progress.flatMap(({ done, probed }) => (done === 1 ? (probed ?? []) : []));
  const steps = shares.slice(1).map((share, place) => share - shares[place]);
  expect([Math.min(...steps) >= 0, Math.max(shares[0], ...steps) < 0.15]).toEqual([true, true]);
  expect(shares.at(-1)).toBeCloseTo(1, 1);
});

test('the terminal shows how far the trial in hand is', () => {
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  new Status().show({
    type: 'progress',
    stage: 'detect',
    done: 1,
    total: 3,
    probed: 0.42,
    tokensPerSecond: 90,
    secondsLeft: 5,
  });
  const [[line]] = write.mock.calls.slice(-1);
  write.mockRestore();
  expect(line).toContain('detect 1/3 and 42% of the next, 90 tokens/s');
});
