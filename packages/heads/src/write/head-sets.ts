import { badSetting, formatHead, type Head, type HeadScore, rankHeads } from '@locos/core';
import { stringify } from 'yaml';
import { formatHeadFile, type HeadFile } from '../head-file';
import { metaOf, type Source } from '../source';
import type { Exporter } from './export';

/** As many as QRRetriever's and DySCO's own files list. */
const DEFAULT_TOP = 16;
const QR_CLASSES = ['Llama-3.1-8B', 'Llama-3.1-70B', 'Llama-3.2-1B', 'Llama-3.2-3B', 'Qwen2.5-7B'].map(
  (name) => `${name}-Instruct`,
);

function formatYaml(settings: object): string {
  return stringify(settings, { defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'PLAIN', doubleQuotedAsJSON: true });
}

function topHeads(
  { scores, path }: Source,
  top = Math.min(DEFAULT_TOP, scores.length),
): { heads: HeadScore[]; notes: string[] } {
  if (top > scores.length) throw badSetting('top', `${path} has only ${scores.length} heads. Use a smaller \`top\`.`);
  const order = rankHeads(scores);
  const tied = order[top - 1].score === order[top]?.score;
  return {
    heads: order.slice(0, top),
    notes: tied ? [`The top ${top} end among heads of equal score, so the last are arbitrary.`] : [],
  };
}

export const exportQrRetriever: Exporter = (source, { top, model = source.meta.model }) => {
  if (typeof model !== 'string' || model === '') {
    throw badSetting(
      'model',
      `QRRetriever needs the model's hub id, which ${source.path} does not give. Add \`model\`.`,
    );
  }
  const id = model.replace(/@[^/]*$/, '');
  const known = QR_CLASSES.find((name) => id.toLowerCase().endsWith(name.toLowerCase()));
  const { heads, notes } = topHeads(source, top);
  if (!known)
    notes.push(
      `QRRetriever runs only ${QR_CLASSES.join(', ')}. Set model_base_class to the one that ${id} derives from.`,
    );
  const settings = {
    attn_head_set: heads.map(formatHead).join(','),
    model_base_class: known ?? id.split('/').at(-1),
    model_name_or_path: id,
  };
  return { content: formatYaml(settings), notes };
};

export const exportDysco: Exporter = (source, { top }) => {
  const { heads, notes } = topHeads(source, top);
  return {
    content: formatYaml({ selected_heads: `[${heads.map(({ layer, head }) => `(${layer},${head})`).join(',')}]` }),
    notes,
  };
};

/** A set cut from `sources`, as an envelope in which every head scores 1. It keeps what ties them to their model. */
export function formatHeadSet(set: readonly Head[], sources: readonly Source[], meta: HeadFile['meta']): string {
  const origin =
    sources.find((source) => source.meta.weights) ?? sources.find((source) => source.meta.model) ?? sources[0];
  const { model, weights, layers, heads, kv_heads } = metaOf(origin);
  return formatHeadFile({
    meta: { ...meta, listed: true, model, weights, layers, heads, kv_heads },
    scores: set.map(({ layer, head }) => ({ layer, head, score: 1 })),
  });
}
