import { join } from 'node:path';
import { badSetting } from '@locos/core';
import type { Source } from '../source';
import { exportDuoAttention } from './duo-attention';
import { asQueryHeads, type Exporter, type ExportOptions } from './export';
import { exportDysco, exportQrRetriever } from './head-sets';
import { exportCompressKv, exportCsv, exportEnvelope, exportHeadKv, exportPairs, exportWu } from './score-tables';

export const EXPORTERS = {
  locos: exportEnvelope,
  wu: exportWu,
  headkv: exportHeadKv,
  'duo-attention': exportDuoAttention,
  qrretriever: exportQrRetriever,
  qrhead: exportPairs,
  compresskv: exportCompressKv,
  dysco: exportDysco,
  csv: exportCsv,
} satisfies Record<string, Exporter>;

export type HeadFormat = keyof typeof EXPORTERS;

const TAKEN_BY: Record<keyof ExportOptions, HeadFormat[]> = {
  top: ['qrretriever', 'dysco'],
  fold: ['duo-attention'],
  tested: ['duo-attention'],
  model: ['qrretriever'],
};

/** The texts, by path, that hold `source` in `format` at `out`: a folder for `duo-attention`, otherwise a file. */
export function exportHeads(
  source: Source,
  format: HeadFormat,
  out: string,
  options: ExportOptions = {},
): { files: Map<string, string>; notes: string[] } {
  for (const [option, formats] of Object.entries(TAKEN_BY)) {
    if (options[option as keyof ExportOptions] === undefined || formats.includes(format)) continue;
    throw badSetting(
      option,
      `\`${option}\` is for ${formats.join(' and ')}, and means nothing for ${format}. Leave it out.`,
    );
  }
  if (out === '') throw badSetting('out', '`out` is empty. Give a path.');
  const converted = format === 'duo-attention' ? source : asQueryHeads(source);
  const { content, notes = [] } = EXPORTERS[format](converted, options);
  const texts =
    typeof content === 'string'
      ? [[out, content]]
      : Object.entries(content).map(([name, text]) => [join(out, name), text]);
  return { files: new Map(texts as [string, string][]), notes: source.note ? [source.note, ...notes] : notes };
}
