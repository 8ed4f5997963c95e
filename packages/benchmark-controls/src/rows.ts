import { type LoadSettings, z } from '@locos/core';
import { unique } from '@locos/core/internal';
import { fetchDatasetFile } from '@locos/hub';
import { cellList, cellText, findDataFiles, parseRow, type Row, readRows, short } from '@locos/records';

export interface ControlQuestion {
  question: string;
  /** The first is the only one that the paper accepts. */
  answers: string[];
  source: string;
}

const KIND = { name: 'questions', columns: ['question', 'answer'], otherColumns: ['obj', 'context', 'completion'] };

const plainRow = z.object({
  question: cellText,
  answer: short(cellText),
  aliases: cellList.default([]),
  source: cellText.default('other'),
});
const popQaRow = z.object({ question: cellText, obj: short(cellText), possible_answers: cellList.default([]) });
const arithmeticRow = z.object({ context: cellText, completion: short(cellText) });

/** A row of the paper's own set, or of one of the sets that it was drawn from. */
function toQuestion(row: Row): ControlQuestion {
  if ('obj' in row.fields) {
    const { question, obj, possible_answers } = parseRow(popQaRow, row);
    return { question, answers: unique([obj, ...possible_answers]), source: 'popqa' };
  }
  if ('completion' in row.fields) {
    const { context, completion } = parseRow(arithmeticRow, row);
    const question = context.replace(/^Q(?:uestion)?:|\bA(?:nswer)?:$/g, '').trim();
    return { question, answers: [completion], source: 'arithmetic' };
  }
  const { question, answer, aliases, source } = parseRow(plainRow, row);
  return { question, answers: unique([answer, ...aliases]), source };
}

export async function readControls(settings: LoadSettings): Promise<ControlQuestion[]> {
  const files = settings.data
    ? await findDataFiles(settings.data)
    : await fetchDatasetFile('aryopg/parametric-arithmetic-eval', 'data/train-00000-of-00001.parquet', settings);
  return (await readRows(files, KIND)).map(toQuestion);
}
