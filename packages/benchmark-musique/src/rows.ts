import { relative } from 'node:path';
import { type LoadSettings, range, UserError, z } from '@locos/core';
import { fetchDatasetFile } from '@locos/hub';
import {
  assertUniqueIds,
  cellList,
  cellText,
  findDataFiles,
  jsonCell,
  parseRow,
  readRows,
  short,
  wordsOfPath,
} from '@locos/records';

const DEV_FILE = 'musique_ans_v1.0_dev.jsonl';
const USE_DEV = `MuSiQue's test split is published without answers: use the dev split, ${DEV_FILE}.`;

/** The `datasets` library may store a list of objects as an object of lists. */
function asList(value: unknown): unknown {
  const columns = Object.entries(value ?? {});
  if (Array.isArray(value) || !Array.isArray(columns[0]?.[1])) return value;
  return range(0, columns[0][1].length).map((index) =>
    Object.fromEntries(columns.map(([name, cells]) => [name, cells?.[index]])),
  );
}

const paragraphSchema = z.object({ title: z.string(), paragraph_text: cellText, is_supporting: z.boolean() });
const rowSchema = z.object({
  id: z
    .string()
    .trim()
    .regex(/^\d+hop/, 'expected an id that opens with the number of hops, such as 2hop__1_2'),
  question: cellText,
  answer: short(cellText),
  answer_aliases: cellList.default([]),
  paragraphs: jsonCell(z.preprocess(asList, z.array(paragraphSchema).min(1))),
});
export type MusiqueRow = z.infer<typeof rowSchema>;

/** Of a whole release, the answerable dev split. */
async function findDevFiles(data: string): Promise<string[]> {
  let files = await findDataFiles(data);
  for (const names of [
    ['dev', 'validation'],
    ['ans', 'answerable'],
  ]) {
    const named = files.filter((file) => wordsOfPath(relative(data, file)).some((word) => names.includes(word)));
    if (named.length > 0) files = named;
  }
  return files;
}

export async function readMusique(settings: LoadSettings): Promise<MusiqueRow[]> {
  const files = settings.data
    ? await findDevFiles(settings.data)
    : [await fetchDatasetFile('bdsaglam/musique', DEV_FILE, settings)];
  const all = await readRows(files, { name: 'questions', columns: ['id', 'paragraphs', 'question', 'answer'] });
  // MuSiQue-Full pairs each question with a twin that cannot be answered.
  const rows = all.filter(({ fields }) => String(fields.answerable).trim().toLowerCase() !== 'false');
  if (rows.length === 0) throw new UserError(`${files[0]} holds no answerable question. Use ${DEV_FILE}.`);
  const parsed = rows.map((row) => parseRow(rowSchema, row, 'answer' in row.fields ? undefined : USE_DEV));
  assertUniqueIds(parsed, rows);
  return parsed;
}
