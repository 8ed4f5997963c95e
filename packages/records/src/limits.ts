import { createReadStream } from 'node:fs';
import { encodingOf, explainFileError, overLimit } from '@locos/core/internal';

export const MAX_ROWS = 1_000_000;
/** Ten million tokens of text. */
const MAX_ROW_BYTES = 50_000_000;

const [QUOTE, BACKSLASH, COMMA, LINE_FEED, RETURN, SPACE] = Buffer.from('"\\,\n\r ');
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT, SEMICOLON] = Buffer.from('[]{};');

/** The bytes that matter in the middle of a row. */
const MARKS = Uint8Array.from({ length: 256 }, (_, byte) => Number(Buffer.from('"\n\r[]{}').includes(byte)));

function nextMark(chunk: Buffer, from: number, marks: Uint8Array): number {
  const { length } = chunk;
  let index = from;
  while (index < length && marks[chunk[index]] === 0) index++;
  return index;
}

export function assertRowCount(count: number, path: string): void {
  if (count > MAX_ROWS) throw overLimit(`${path} is`, `${MAX_ROWS} rows`, 'Split it.');
}

/** Follows quotes and brackets just far enough to see where rows end. */
class RowMeter {
  private rows = 0;
  /** The bytes of the longest row that has ended, and of the one in hand. */
  longest = 0;
  current = 0;
  private quoted = false;
  private escaped = false;
  private filled = false;
  private depth = 0;
  private inList = false;

  constructor(private readonly json: boolean) {}

  read(chunk: Buffer): void {
    let start = -this.current;
    for (let index = 0; index < chunk.length; index++) {
      if (this.quoted) {
        index = this.skipQuoted(chunk, index);
        continue;
      }
      const betweenRows = this.inList && this.depth === 1;
      if (this.filled && !betweenRows) index = nextMark(chunk, index, MARKS);
      if (index === chunk.length) break;
      const byte = chunk[index];
      const breaks = byte === LINE_FEED || byte === RETURN;
      if (breaks ? this.depth === 0 : byte === COMMA && betweenRows) {
        this.rows += Number(this.filled);
        this.filled = false;
        this.longest = Math.max(this.longest, index - start);
        start = index + 1;
      } else if (byte > SPACE && byte !== COMMA && byte !== SEMICOLON) {
        this.filled = true;
        if (byte === QUOTE) this.quoted = true;
        else if (this.json) this.nest(byte);
      }
    }
    this.current = chunk.length - start;
  }

  private nest(byte: number): void {
    if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) this.depth--;
    else if ((byte === OPEN_LIST || byte === OPEN_OBJECT) && this.depth++ === 0) this.inList = byte === OPEN_LIST;
  }

  /** The index of the next quote, or the end of the chunk. A backslash may have been the last chunk's last byte. */
  private skipQuoted(chunk: Buffer, from: number): number {
    const found = chunk.indexOf(QUOTE, from);
    const end = found < 0 ? chunk.length : found;
    let run = end;
    while (this.json && run > from && chunk[run - 1] === BACKSLASH) run--;
    const escaped = ((end - run) % 2 === 1) !== (run === from && this.escaped);
    this.escaped = found < 0 && escaped;
    this.quoted = found < 0 || escaped;
    return end;
  }

  get total(): number {
    return this.rows + Number(this.filled);
  }
}

/** A file's text in pieces. In UTF-16, half of a character may look like a quote or a line break. */
async function* streamText(path: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  try {
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) {
      decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true });
      yield decoder.decode(chunk, { stream: true });
    }
  } catch (error) {
    throw explainFileError(path, error);
  }
}

/** Measures a text file as a stream, so that one past a limit is refused before it takes any memory. */
export async function assertWithinLimits(path: string, isJson: (opening: string) => boolean): Promise<void> {
  let meter: RowMeter | undefined;
  for await (const text of streamText(path)) {
    meter ??= new RowMeter(isJson(text));
    meter.read(Buffer.from(text));
    assertRowCount(meter.total, path);
    if (Math.max(meter.longest, meter.current) > MAX_ROW_BYTES) {
      throw overLimit(
        `${path} has a row`,
        `${MAX_ROW_BYTES / 1e6} MB, or a quote that is never closed`,
        'Shorten or repair it.',
      );
    }
  }
}
