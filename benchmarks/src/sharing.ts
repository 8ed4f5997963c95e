// Usage: sharing.js [MODEL] [LENGTH]. What sharing gains on 8 needles at 5 depths in one filler, with forced answers.
import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  attention,
  type Benchmark,
  listTrials,
  locos,
  type Model,
  type ModelAdapter,
  onnx,
  range,
  runStudy,
  type Scorer,
  starter,
  wu,
} from 'locos';
import { servedBy } from './adapter';
import { describeMachine, inScratchFolder, measureCommand, timed } from './measure';

const NEEDLES = 8;
const [model = 'HuggingFaceTB/SmolLM2-360M-Instruct', length = '1000'] = process.argv.slice(2);
const grid = { model, lengths: [Number(length)], depths: [0, 25, 50, 75, 100] };

function needles(first: number, end: number): Benchmark {
  const whole = starter();
  return { ...whole, load: async (settings, options) => (await whole.load(settings, options)).slice(first, end) };
}

function apart(shared: Model): Model {
  return {
    ...shared,
    async *run(requests) {
      for (const [index, request] of requests.entries()) {
        for await (const outcome of shared.run([request])) yield { ...outcome, index };
      }
    },
  };
}

/** Stays loaded, with its filler's cache, from one needle's study to the next. */
async function loadedAdapter(wrap = (loaded: Model): Model => loaded): Promise<ModelAdapter> {
  const handle = await onnx().open({ model }, {});
  const loaded = await handle.load({ longestSequence: Number(length) + 8 });
  for await (const _ of loaded.run([{ tokens: [1], continuation: { kind: 'forced', tokens: [1] } }]));
  return servedBy(wrap(loaded));
}

/** The three ways take turns needle by needle, so that a machine whose speed drifts treats them alike. */
async function timeLibrary(folder: string): Promise<number[]> {
  const ways: [ModelAdapter, Scorer[]][] = [
    [await loadedAdapter(), [locos()]],
    [await loadedAdapter(), [locos(), attention(), wu()]],
    [await loadedAdapter(apart), [locos()]],
  ];
  const seconds = ways.map(() => 0);
  for (const needle of range(0, NEEDLES)) {
    for (const [way, [adapter, scorers]] of ways.entries()) {
      const study = { ...grid, adapter, benchmark: needles(needle, needle + 1), out: join(folder, `${way}-${needle}`) };
      seconds[way] += await timed(() => runStudy({ ...study, detection: { scorers, answers: 'forced' } }));
    }
  }
  return seconds;
}

/** From a file of finished prompts, so the command must find what they share by itself. Start-up and loading count. */
async function timeCommands(folder: string): Promise<number[]> {
  const data = join(folder, 'trials.jsonl');
  for await (const trial of listTrials({ ...grid, adapter: onnx(), benchmark: needles(0, NEEDLES) })) {
    await appendFile(data, `${JSON.stringify(trial)}\n`);
  }
  const seconds: number[] = [];
  for (const scorer of ['locos', 'locos,attention,wu']) {
    const options = ['--benchmark', 'trials', '--data', data, '--answers', 'forced', '--scorer', scorer];
    seconds.push(
      (await measureCommand(['detect', '--model', model, ...options, '--out', join(folder, scorer)])).seconds,
    );
  }
  return seconds;
}

await inScratchFolder(async (folder) => {
  const [one, three, separate] = await timeLibrary(folder);
  const [commandOne, commandThree] = await timeCommands(folder);
  const ratio = (a: number, b: number): string => `${(a / b).toFixed(2)} (${a.toFixed(1)} s / ${b.toFixed(1)} s)`;
  console.log(`${model}, ${length} tokens; ${describeMachine()}`);
  console.log(`three scorers / one: library ${ratio(three, one)}, command ${ratio(commandThree, commandOne)}`);
  console.log(`shared / apart:      library ${ratio(one, separate)}, command ${ratio(commandOne, separate)}`);
});
