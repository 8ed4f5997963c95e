import { basename } from 'node:path';
import { UserError, z } from '@locos/core';
import {
  assertUniqueIds,
  cellList,
  cellText,
  findDataFiles,
  needleText,
  oneOrMore,
  parseRow,
  readRows,
} from '@locos/records';

const KIND = { name: 'needles', columns: ['needle', 'question', 'answer'], otherColumns: ['real_needle'] };

const rowSchema = z.object({
  id: cellText.optional(),
  cluster: cellText.optional(),
  needle: needleText,
  question: cellText,
  answer: oneOrMore(needleText, 'expected a short text'),
  substitutes: cellList.optional(),
});
export type Needle = z.infer<typeof rowSchema> & { id: string };

export async function findNeedleFile(data: string): Promise<string> {
  const files = await findDataFiles(data);
  const named = files.length === 1 ? files : files.filter((file) => /^needles\./i.test(basename(file)));
  if (named.length === 1) return named[0];
  throw new UserError(`${data} holds several data files, such as ${files[0]}. Give --data the one with the needles.`);
}

export async function readNeedles(path: string): Promise<Needle[]> {
  const rows = await readRows(path, KIND);
  const needles = rows.map(({ fields, where }, index) => {
    // Wu et al. call the answer `real_needle`.
    const answer = 'real_needle' in fields ? { answer: fields.real_needle } : {};
    const row = parseRow(rowSchema, { fields: { ...answer, ...fields }, where });
    return { ...row, id: row.id ?? String(index) };
  });
  assertUniqueIds(needles, rows);
  return needles;
}
