import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { readJsonFile, type StudyResults, UserError, z } from '@locos/core';
import type { Study } from '@locos/report';
import { readResults } from './analyse-results';
import { formatJson } from './formats';
import { type Files, REPORT_PATH, RUN_PATH } from './layout';
import { withFolderLock, writeFiles } from './publish';

const ANALYSIS_PATH = 'analysis.json';
/** Lists the figures that were written, so that no file of the user's is ever taken for one. */
const INDEX_PATH = 'figures/index.json';
const indexSchema = z.array(z.object({ name: z.string().regex(/^[a-z][\w.-]*$/, 'expected the name of a figure') }));

async function writePages(out: string, studies: Study[], others: Files = new Map()): Promise<void> {
  // The plotting library is slow to load, and a command that fails early never needs it.
  const { html, figures } = (await import('@locos/report')).buildReport(studies);
  const index = join(out, INDEX_PATH);
  for (const { name } of existsSync(index) ? await readJsonFile(index, indexSchema) : []) {
    if (figures.some((figure) => figure.name === name)) continue;
    for (const kind of ['svg', 'csv']) await rm(join(out, 'figures', `${name}.${kind}`), { force: true });
  }
  const files: Files = new Map([
    ...others,
    [INDEX_PATH, formatJson(figures.map(({ name, title }) => ({ name, title })))],
    [REPORT_PATH, html],
  ]);
  for (const { name, svg, csv } of figures) files.set(`figures/${name}.svg`, svg).set(`figures/${name}.csv`, csv);
  await writeFiles(out, files);
}

/** Writes `report.html`, `analysis.json` and `figures` from the results in a folder, and returns them. */
export function writeReport(out: string): Promise<StudyResults> {
  return existsSync(out) ? withFolderLock(out, () => writeLockedReport(out)) : readResults(out);
}

export async function writeLockedReport(out: string): Promise<StudyResults> {
  const results = await readResults(out);
  const analysis: Files = new Map([[ANALYSIS_PATH, formatJson(results.analysis)]]);
  await writePages(out, [{ label: results.run.model, results }], analysis);
  return results;
}

/** Writes one `report.html` and its `figures` into `out`, with a panel for each of `folders`, which it only reads. */
export async function writeComparison(folders: string[], out: string): Promise<Study[]> {
  if (existsSync(join(out, RUN_PATH))) {
    throw new UserError(`${out} holds a study, whose report this would replace. Name another folder with --out.`);
  }
  const all: StudyResults[] = [];
  for (const folder of folders) all.push(await readResults(folder));
  const studies = all.map((results, place) => {
    const { model } = results.run;
    const isRepeated = all.some((other) => other !== results && other.run.model === model);
    return { label: isRepeated ? `${folders[place]}: ${model}` : model, results };
  });
  await writePages(out, studies);
  return studies;
}
