import { access, constants, readFile, stat } from 'node:fs/promises';
import type { z } from 'zod';
import { errorCode, UserError } from './errors';

/** A little under the longest string that Node can hold. */
const MAX_FILE_BYTES = 500_000_000;

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'does not exist. Check the path.',
  ENOTDIR: 'does not exist. Check the path.',
  EISDIR: 'is a folder. Name a file.',
  EACCES: 'cannot be read. Check its permissions.',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'is not UTF-8 text. Save it as UTF-8.',
};

/** Turns the failure to read `path` into a message for the user, where the cause is theirs to fix. */
export function explainFileError(path: string, error: unknown): unknown {
  const problem = FILE_PROBLEMS[errorCode(error) ?? ''];
  return problem ? new UserError(`${path} ${problem}`) : error;
}

export function assertFileSize(bytes: number, subject: string): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new UserError(`${subject} is over the limit of ${MAX_FILE_BYTES / 1e6} MB for a data file. Split it.`);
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

/** Line breaks come back as `\n`, so that a prompt does not depend on the system that saved its text. */
export async function readTextFile(path: string): Promise<string> {
  await checkFile(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path)).replace(/\r\n?/g, '\n');
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** `where` names the file, or the file and line, for the message. */
export function parseJson(text: string, where: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as Error).message.replace(/\s+/g, ' ');
    throw new UserError(`${where} is not valid JSON (${reason}). Repair or replace it.`);
  }
}

export function validate<T>(schema: z.ZodType<T>, value: unknown, where: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const field = path.length > 0 ? `, field "${path.join('.')}"` : '';
  throw new UserError(`${where}${field}: ${message}. Correct it and run again.`);
}

export async function readJsonFile<T>(path: string, schema: z.ZodType<T>): Promise<T> {
  return validate(schema, parseJson(await readTextFile(path), path), path);
}

/** The values of a JSON Lines text with their places, without its empty lines. */
export function parseJsonLines(text: string, path: string): { value: unknown; where: string }[] {
  const values: { value: unknown; where: string }[] = [];
  for (let [start, line] = [0, 1]; start < text.length; line++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const content = text.slice(start, end).trim();
    if (content !== '') {
      const where = `${path}, line ${line}`;
      values.push({ value: parseJson(content, where), where });
    }
    start = end;
  }
  return values;
}
