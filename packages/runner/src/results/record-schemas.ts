// What a reader relies on in the result files. They may hold more, and older ones lack what is optional here.

import { z } from '@locos/core';
import { ROW_KINDS } from '@locos/core/internal';

const count = z.int().min(0);
const size = z.int().min(1);
const names = z.array(z.string());
const estimate = z.object({ mean: z.number(), low: z.number().nullable(), high: z.number().nullable() });
const estimates = z.record(z.string(), estimate);
const counts = z.object({ run: count, passed: count, failed: count });

const stage = z.object({
  benchmark: z.string(),
  settings: z.record(z.string(), z.unknown()),
  trials: counts,
  clusters: names,
  chance: z.number().nullable(),
  passRates: z.array(counts.extend({ length: z.number(), depth: z.number() })),
  notes: names,
});

const experiment = z.object({
  detection: stage.extend({ scorers: z.record(z.string(), z.object({ terms: names.optional() })) }).optional(),
  evaluation: stage
    .extend({
      metric: z.string().optional(),
      rankings: z.array(z.object({ name: z.string(), order: z.string(), file: z.string().optional() })).optional(),
      earlierAblations: z.array(z.unknown()).optional(),
      minimal: z.object({ ranking: z.string(), heads: names, prompts: count }).optional(),
    })
    .optional(),
});

export const runSchema = experiment.extend({
  model: z.string(),
  shape: z.object({ layers: size, heads: size, kvHeads: size }),
  fingerprints: z.record(z.string(), z.string()),
  versions: z.record(z.string(), z.string()),
  command: z.object({ name: z.string(), options: z.record(z.string(), z.unknown()) }).optional(),
  experiments: z.record(z.string(), experiment).optional(),
});

const labels = z.object({
  experiment: z.string().optional(),
  heads: z.string(),
  k: count,
  seed: z.number().optional(),
  top: count.optional(),
  controlOf: z.string().optional(),
});

const row = labels.extend({
  kind: z.enum(ROW_KINDS).optional(),
  share: z.number(),
  ablated: names,
  kept: names.optional(),
  mode: z.string(),
  n: count,
  metrics: estimates,
  change: estimates,
  verdicts: z.object({ right: count, rival: count, other: count }).optional(),
  broken: z.object({ n: count, choice: estimate }).optional(),
  fillerLoss: z.number(),
  groups: z.record(z.string(), estimates).optional(),
  macro: z.record(z.string(), z.number()).optional(),
  tests: z.array(z.object({ against: z.string(), difference: estimate, pAdjusted: z.number() })).optional(),
});

export const ablationSchema = z.object({ rows: z.array(row).min(1) });

export const generationSchema = labels.extend({ id: z.string(), output: z.string(), answer: z.string() });

export const trialSchema = z.object({
  id: z.string(),
  cluster: z.string(),
  length: z.number(),
  depth: z.number(),
  answer: z.string(),
  output: z.string(),
  passed: z.boolean(),
});
