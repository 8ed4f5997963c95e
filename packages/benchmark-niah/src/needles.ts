import { basename } from 'node:path';
import { badSetting, z } from '@locos/core';
import { unique } from '@locos/core/internal';
import {
  assertUniqueIds,
  cellList,
  cellText,
  clustersOf,
  findDataFiles,
  needleText,
  noteOnUnknownFields,
  oneOrMore,
  parseRow,
  readRows,
  textLikeness,
} from '@locos/records';

const KIND = { name: 'needles', columns: ['needle', 'question', 'answer'], otherColumns: ['real_needle'] };

const rowSchema = z.object({
  id: cellText.optional(),
  cluster: cellText.optional(),
  needle: needleText,
  question: cellText,
  answer: oneOrMore(needleText, 'expected a short text'),
  aliases: cellList.default([]),
  substitutes: cellList.optional(),
});
export type Needle = Omit<z.infer<typeof rowSchema>, 'aliases'> & { id: string };

export async function findNeedleFile(data: string): Promise<string> {
  const files = await findDataFiles(data);
  const named = files.length === 1 ? files : files.filter((file) => /^needles\./i.test(basename(file)));
  if (named.length === 1) return named[0];
  throw badSetting(
    'data',
    `${data} holds several data files, such as ${files[0]}. Give \`data\` the one with the needles.`,
  );
}

export async function readNeedles(path: string, onNote?: (text: string) => void): Promise<Needle[]> {
  const rows = await readRows(path, KIND);
  const needles = rows.map(({ fields, where }, index) => {
    // Wu et al. call the answer `real_needle`.
    const answer = 'real_needle' in fields ? { answer: fields.real_needle } : {};
    const { aliases, ...row } = parseRow(rowSchema, { fields: { ...answer, ...fields }, where });
    return { ...row, id: row.id ?? String(index), answer: unique([...row.answer, ...aliases]) };
  });
  assertUniqueIds(needles, rows);
  const note = noteOnUnknownFields(rows, () => [...Object.keys(rowSchema.shape), ...KIND.otherColumns]);
  if (note) onNote?.(note);
  const clusters = clustersOf(
    needles.map(({ cluster, needle, question }) => ({
      given: cluster,
      likeness: { ...textLikeness(needle, question, [0, needle.length]), name: needle },
    })),
  );
  return needles.map((needle, row) => ({ ...needle, cluster: clusters[row] }));
}
