import { join } from 'node:path';
import type { HeadScore, ModelHandle } from '@locos/core';
import { defaultMemory, largest, RESULT_FORMAT } from '@locos/core/internal';
import { readHeadFile } from '@locos/heads';
import { assertSameModel, formatHeadFile } from '@locos/heads/internal';
import {
  describeNeedles,
  headsPath,
  needleDigest,
  sequenceLength,
  timeProgress,
  UnitStore,
  withStudyFolder,
} from '@locos/runner/internal';
import { kvzipScores, repetition } from './kvzip';
import { learnGates } from './learn-gates';
import type { CompressPlan } from './plan';
import type { CompressSettings } from './settings';

/** Writes the rankings `gates` and `kvzip` as head files, and returns their paths. */
export async function writeRankings(
  handle: ModelHandle,
  plan: CompressPlan,
  settings: CompressSettings,
): Promise<string[]> {
  const { out, signal, onEvent, files = [], foreignHeads, memory = defaultMemory() } = settings;
  const { training, trainingSet, steps, streaming } = plan;
  const { trials, seed, benchmark } = trainingSet;
  const repeated = await repetition(handle);
  const longestSequence = largest([
    repeated.tokens.length + repeated.gold.tokens.length,
    ...trials.map((trial) => sequenceLength(trial, false)),
  ]);
  await using held = new AsyncDisposableStack();
  const model = held.adopt(await handle.load({ longestSequence }), (loaded) => loaded.close());
  const {
    name,
    shape,
    fingerprints: { weights },
  } = model;
  for (const path of foreignHeads ? [] : files) assertSameModel(await readHeadFile(path), { name, weights }, path);

  const store = await UnitStore.open(out, model);
  const kvzip = await kvzipScores(model, repeated, signal);
  const room = memory - model.estimate.bytes;
  const gates = await learnGates(model, {
    prompts: training,
    steps,
    seed,
    store,
    room,
    signal,
    onProgress: timeProgress(onEvent),
  });

  const fileOf = (scorer: string, scores: HeadScore[], found: object): [path: string, text: string] => {
    const { layers, heads, kvHeads } = shape;
    const meta = { format: RESULT_FORMAT, scorer, model: name, weights, layers, heads, kv_heads: kvHeads, ...found };
    return [headsPath(scorer), formatHeadFile({ meta, scores })];
  };
  const needles = trials.map((trial) => ({
    cluster: trial.item.cluster,
    needle: benchmark.plugin.usedWhole ? needleDigest(trial, model.tokenizer) : undefined,
  }));
  const written = new Map([
    fileOf('gates', gates, {
      dataset: benchmark.plugin.name,
      ...streaming,
      steps,
      num_trials_total: training.length,
      ...describeNeedles(needles),
    }),
    fileOf('kvzip', kvzip, describeNeedles([])),
  ]);
  await withStudyFolder(settings, (folder) => folder.update(written));
  return [...written.keys()].map((path) => join(out, path));
}
