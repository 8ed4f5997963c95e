import { Span, z } from "@locos/core";
declare const cellList: z.ZodType<string[]>;
declare const cellText: z.ZodType<string>;
declare const exactText: z.ZodType<string>;
declare const needleText: z.ZodType<string>;
declare function assertUniqueIds(items: readonly {
  id: string;
}[], rows: readonly Row[]): void;
declare function clustersOf(rows: readonly Member[]): string[];
declare function findDataFiles(path: string): Promise<string[]>;
declare function jsonCell<T>(schema: z.ZodType<T>): z.ZodType<T>;
declare function noteOnUnknownFields(rows: readonly Row[], knownIn: (row: Row) => string[]): string | undefined;
declare function oneOrMore(one: z.ZodType<string>, error: string): z.ZodType<string[]>;
declare function parseRow<Schema extends z.ZodObject>(schema: Schema, { fields, where }: Row, advice?: string): z.output<Schema>;
declare function readProse(path: string): Promise<string>;
declare function readRows(paths: string | readonly string[], kind: RowLayout): Promise<Row[]>;
declare function short(text: z.ZodType<string>): z.ZodType<string>;
declare function splitTable(table: string, { delimiter, path, line }: {
  delimiter: string;
  path: string;
  line: number;
}, take: (cells: string[], line: number) => void): void;
declare function textLikeness(context: string, question: string, [start, end]: Span): Likeness;
declare function tokenLikeness(tokens: number[], spans: Span[]): Likeness;
declare function wordsOfPath(path: string): string[];
interface Likeness {
  name: string;
  bears: Mark[];
  sought(): Mark[];
}
interface Member {
  given?: string;
  likeness: Likeness;
}
interface Row {
  fields: Record<string, unknown>;
  where: string;
}
interface RowLayout {
  name: string;
  columns: string[];
  otherColumns?: string[];
}
type Mark = string | number;
export {
  Likeness,
  Row,
  RowLayout,
  assertUniqueIds,
  cellList,
  cellText,
  clustersOf,
  exactText,
  findDataFiles,
  jsonCell,
  needleText,
  noteOnUnknownFields,
  oneOrMore,
  parseRow,
  readProse,
  readRows,
  short,
  splitTable,
  textLikeness,
  tokenLikeness,
  wordsOfPath,
};
