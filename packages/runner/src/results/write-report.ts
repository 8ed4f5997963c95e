import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { agreementsWithEarlier } from '@locos/analysis/internal';
import { badSetting, type StudyResults } from '@locos/core';
import type { FileContent, OutputFolder } from '@locos/core/internal';
import type { Study } from '@locos/report';
import { ANALYSIS_PATH, FIGURE_INDEX_PATH, FIGURE_PATHS, type Files, REPORT_PATH, RUN_PATH } from '../manifest/layout';
import { readResults } from './analyse-results';
import { type Destination, outputFolder, withStudyFolder } from './folder';
import { formatJson } from './formats';

type Listener = Pick<Destination, 'onEvent'>;

async function writePages(folder: OutputFolder, studies: Study[], others: Files = new Map()): Promise<void> {
  // The plotting library is slow to load, and a command that fails early never needs it.
  const { html, figures } = (await import('@locos/report')).buildReport(studies);
  const stale = await folder.written(FIGURE_PATHS);
  const files = new Map<string, FileContent | undefined>([
    ...stale.map((path) => [path, undefined] as const),
    ...others,
    [FIGURE_INDEX_PATH, formatJson(figures.map(({ name, title }) => ({ name, title })))],
    [REPORT_PATH, html],
  ]);
  for (const { name, svg, csv } of figures) files.set(`figures/${name}.svg`, svg).set(`figures/${name}.csv`, csv);
  await folder.update(files);
}

/** Writes `report.html`, `analysis.json` and `figures` from the results in a folder, and returns them. */
export function writeReport(out: string, { onEvent }: Listener = {}): Promise<StudyResults> {
  return withStudyFolder({ out, onEvent }, writeStudyReport);
}

export async function writeStudyReport(folder: OutputFolder): Promise<StudyResults> {
  const results = await readResults(folder.path);
  const analysis: Files = new Map([[ANALYSIS_PATH, formatJson(results.analysis)]]);
  await writePages(folder, [{ label: results.run.model, results }], analysis);
  return results;
}

/** Writes one `report.html` and its `figures` into `out`, with a panel for each of `folders`, which it only reads. */
export async function writeComparison(folders: string[], out: string, { onEvent }: Listener = {}): Promise<Study[]> {
  if (existsSync(join(out, RUN_PATH))) {
    throw badSetting('out', `${out} holds a study, whose report this would replace. Name another folder with \`out\`.`);
  }
  const all = await Array.fromAsync(folders, (folder) => readResults(folder));
  const labelled = all.map((results, place) => {
    const { model } = results.run;
    const isRepeated = all.some((other) => other !== results && other.run.model === model);
    return { label: isRepeated ? `${folders[place]}: ${model}` : model, results };
  });
  const studies = agreementsWithEarlier(labelled).map((agreements, place) => ({ ...labelled[place], agreements }));
  await writePages(outputFolder({ out, onEvent }), studies);
  return studies;
}
