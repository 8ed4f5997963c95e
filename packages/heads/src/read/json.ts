import { mean, parseHead, UserError, z } from '@locos/core';
import { parseJson, validate } from '@locos/core/internal';
import { type HeadFile, KV_GROUP, MOST_HEADS, tooManyHeads } from '../head-file';

const key = z.string().regex(/^\d+-\d+$/, 'expected a head such as "12-3"');
const table = z.record(
  key,
  z.union([z.array(z.number()), z.number().transform((score) => [score])], 'expected a list of scores'),
  { error: ({ code }) => (code === 'invalid_key' ? 'expected a head such as "12-3"' : undefined) },
);
const envelope = z.object({
  meta: z.record(z.string(), z.unknown()).nullish(),
  scores: table,
  confidence_intervals: z.record(key, z.tuple([z.number(), z.number()])).nullish(),
});
const pairs = z.array(z.tuple([key, z.number()], 'expected a pair such as ["12-3", 0.5]'));
const layerLists = z.record(z.string(), z.array(z.int().min(0), "expected a list of the layer's heads, best first"));

/** The paper authors' KV-group files differ from their head files only in what `meta` says. */
function markGroups(meta: HeadFile['meta']): HeadFile['meta'] {
  if (meta.aggregation !== 'mean_per_trial_over_group_members') return meta;
  return { unit: KV_GROUP, heads: meta.num_heads, kv_heads: meta.num_kv_heads, model: meta.model, method: meta.method };
}

function fromEnvelope({ meta, scores, confidence_intervals }: z.infer<typeof envelope>): HeadFile {
  return {
    meta: markGroups(meta ?? {}),
    scores: Object.entries(scores)
      .filter(([, trials]) => trials.length > 0)
      .map(([head, trials]) => ({ ...parseHead(head), score: mean(trials), interval: confidence_intervals?.[head] })),
  };
}

function fromLayerLists(lists: Record<string, number[]>, path: string): HeadFile {
  const layers = Object.entries(lists);
  const gap = layers.findIndex(([layer], index) => layer !== String(index));
  if (gap >= 0) throw new UserError(`${path} has no list for layer ${gap}. A CompressKV file has one for every layer.`);
  return {
    meta: { layers: layers.length },
    scores: layers.flatMap(([, heads], layer) => heads.map((head, place) => ({ layer, head, score: 1 / (place + 1) }))),
    note: `${path} ranks heads only within each layer, so its top ${layers.length} are each layer's best, in no order.`,
  };
}

/** An envelope, a flat table of heads, QRHead's list of pairs or CompressKV's lists by layer. */
export function parseJsonHeads(text: string, path: string): HeadFile {
  const json = parseJson(text, path) as object;
  if (Object.keys(('scores' in json && json.scores) || json).length > MOST_HEADS) throw tooManyHeads(path);
  if (Array.isArray(json)) {
    return { meta: {}, scores: validate(pairs, json, path).map(([head, score]) => ({ ...parseHead(head), score })) };
  }
  if ('scores' in json) return fromEnvelope(validate(envelope, json, path));
  const keys = Object.keys(json);
  if (keys.length > 0 && keys.every((name) => /^\d+$/.test(name)))
    return fromLayerLists(validate(layerLists, json, path), path);
  return fromEnvelope({ scores: validate(table, json, path) });
}
