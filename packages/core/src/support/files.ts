import { access, constants, readFile, stat } from 'node:fs/promises';
import type { z } from 'zod';
import { errorCode, overLimit, UserError, userError } from './errors';

/** A little under the longest string that Node can hold. */
const MAX_FILE_BYTES = 500_000_000;
/** Far more than any real file nests, and far less than overflows the stack of what copies or hashes a value. */
const MAX_NESTING = 100;

const ENCODINGS_BY_MARK: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'does not exist. Check the path.',
  ENOTDIR: 'does not exist. Check the path.',
  EISDIR: 'is a folder. Name a file.',
  EACCES: 'cannot be read. Check its permissions.',
};

/** Files that are often given in place of text, and that no other encoding would mend. */
const BINARY_PROBLEMS: [RegExp, string][] = [
  [/\.(arrows?|feather|ipc)$/i, 'is an Arrow file, which is not read. Write it out with to_parquet or to_json.'],
  [/\.(xls[xmb]?|ods|numbers)$/i, 'is a workbook, which is not read. Save its sheet as CSV.'],
  [/\.(gz|tgz|zip|zst|bz2|xz|7z)$/i, 'is compressed. Unpack it.'],
  [/\.(pkl|pickle|pth?|np[yz])$/i, "is in a binary format of Python's. Write it out as JSON or CSV."],
  [/\.(pdf|docx?|odt|epub)$/i, 'is a document, not plain text. Save its text as a .txt file.'],
];

/** Turns the failure to read `path` into a message for the user, where the cause is theirs to fix. */
export function explainFileError(path: string, error: unknown): unknown {
  const code = errorCode(error) ?? '';
  const problem =
    code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
      ? (BINARY_PROBLEMS.find(([ending]) => ending.test(path))?.[1] ?? 'is not UTF-8 text. Save it as UTF-8.')
      : FILE_PROBLEMS[code];
  return problem ? new UserError(`${path} ${problem}`) : error;
}

export function assertFileSize(bytes: number, subject: string): void {
  if (bytes > MAX_FILE_BYTES) {
    throw overLimit(`${subject} is`, `${MAX_FILE_BYTES / 1e6} MB for a data file`, 'Split it.');
  }
}

/** A file's size. One that is missing, forbidden or too large is refused before any of it is read. */
export async function checkFile(path: string): Promise<number> {
  try {
    const [{ size }] = await Promise.all([stat(path), access(path, constants.R_OK)]);
    assertFileSize(size, path);
    return size;
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** What the byte-order mark says, for a `TextDecoder`, which drops the mark but does not go by it. */
export function encodingOf(opening: Buffer): string {
  return ENCODINGS_BY_MARK[opening.toString('hex', 0, 2)] ?? 'utf-8';
}

/** Line breaks come back as `\n`, so that a prompt does not depend on the system that saved its text. */
export async function readTextFile(path: string): Promise<string> {
  await checkFile(path);
  try {
    const bytes = await readFile(path);
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch (error) {
    throw explainFileError(path, error);
  }
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeper(inner, levels - 1));
}

/** Passes a parsed value on. One that holds itself, as YAML's aliases allow, is refused too. */
export function checkNesting<T>(value: T, where: string): T {
  if (!nestsDeeper(value, MAX_NESTING)) return value;
  throw overLimit(`${where} is nested`, `${MAX_NESTING} levels`, 'Flatten or remove the deep part.');
}

/** `where` names the file, or the file and line, for the message. */
export function parseJson(text: string, where: string): unknown {
  try {
    return checkNesting(JSON.parse(text), where);
  } catch (error) {
    if (UserError.isInstance(error)) throw error;
    const reason = (error as Error).message.replace(/\s+/g, ' ');
    throw new UserError(`${where} is not valid JSON (${reason}). Repair or replace it.`);
  }
}

/** `setting` is the one that gave the value, if it did not come from a file. */
export function validate<T>(schema: z.ZodType<T>, value: unknown, where: string, setting?: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const field = path.length > 0 ? `, field "${path.join('.')}"` : '';
  throw userError(
    setting ? 'bad-setting' : 'bad-input',
    `${where}${field}: ${message}. Correct it and run again.`,
    setting,
  );
}

export async function readJsonFile<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  return validate(schema, parseJson(await readTextFile(path), path), path);
}

/** The values of a JSON Lines text with their places, without its empty lines. */
export function parseJsonLines(text: string, path: string, parse = parseJson): { value: unknown; where: string }[] {
  const values: { value: unknown; where: string }[] = [];
  for (let [start, line] = [0, 1]; start < text.length; line++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const content = text.slice(start, end).trim();
    if (content !== '') {
      const where = `${path}, line ${line}`;
      values.push({ value: parse(content, where), where });
    }
    start = end;
  }
  return values;
}
