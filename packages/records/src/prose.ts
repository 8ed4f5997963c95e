import { groupBy, UserError } from '@locos/core';
import { parseJson, readTextFile } from '@locos/core/internal';
import { listFiles } from './find-files';

/** Several million tokens. No more of a library is read than this. */
const MAX_CHARACTERS = 20_000_000;
/** No one wraps text wider. */
const WRAP_WIDTH = 100;

const GUTENBERG_START = /^\*{3} ?START OF TH(?:IS|E) PROJECT GUTENBERG[^*]{0,300}\*{3}/im;
const GUTENBERG_END = /^(?:\*{3} ?)?End of (?:the |this )?Project Gutenberg/im;
const GUTENBERG_CREDIT = /^\s*(?:Produced by|E-?text prepared by).*(?:\n.+){0,8}/;

const MID_SENTENCE = /[\p{L}\p{N},，、]$/u;
/** Chinese and Japanese, with their punctuation. */
const UNSPACED = /[\u2e80-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef]/;

function withoutGutenbergNotices(text: string): string {
  const start = GUTENBERG_START.exec(text);
  const book = start ? text.slice(start.index + start[0].length).replace(GUTENBERG_CREDIT, '') : text;
  return book.split(GUTENBERG_END, 1)[0];
}

interface Line {
  text: string;
  /** How many line breaks follow it. */
  breaks: number;
}

/** Joins the lines of each paragraph, if the text is hard-wrapped. Some books leave an empty line after every line. */
function unwrap(text: string): string {
  const lines: Line[] = [];
  for (const line of text.split('\n')) {
    if (line.trim() !== '') lines.push({ text: line.trim(), breaks: 1 });
    else if (lines.length > 0) lines[lines.length - 1].breaks++;
  }
  const cut = lines.filter((line) => line.text.length <= WRAP_WIDTH && MID_SENTENCE.test(line.text));
  if (cut.length <= lines.length / 3) return text;
  const [[{ breaks: soft }]] = groupBy(cut, ({ breaks }) => breaks).sort((a, b) => b.length - a.length);
  const joint = ({ text, breaks }: Line, next = ''): string =>
    breaks > soft ? '\n\n' : UNSPACED.test(text.slice(-1) + next.slice(0, 1)) ? '' : ' ';
  return lines.map((line, index) => line.text + joint(line, lines[index + 1]?.text)).join('');
}

/** Wu et al.'s filler is a data viewer's JSON, cut off in the middle of a string. Every chapter in it is kept. */
function chaptersOf(text: string, path: string): string {
  const chapters = text.matchAll(/"text":"([^"\\]*(?:\\(?:u[0-9a-fA-F]{4}|[^u])[^"\\]*)*)/g);
  return [...chapters].map(([, escaped]) => parseJson(`"${escaped}"`, path)).join('\n\n');
}

/** Filler from a text file, or from the `.txt` and `.md` files under a folder, in the order of their names. */
export async function readProse(path: string): Promise<string> {
  const texts: string[] = [];
  let room = MAX_CHARACTERS;
  for (const file of await listFiles(path, /\.(txt|md)$/i)) {
    if (room <= 0) break;
    const text = (await readTextFile(file)).slice(0, room);
    room -= text.length;
    const prose = text.startsWith('{"features"')
      ? chaptersOf(text, file)
      : unwrap(withoutGutenbergNotices(text)).trim();
    if (prose !== '') texts.push(prose);
  }
  if (texts.length > 0) return texts.join('\n\n');
  throw new UserError(`${path} holds no text to use as filler. Name a text file, or a folder of .txt files.`);
}
