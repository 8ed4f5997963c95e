import { parseJson } from '@locos/core/internal';

/** An escape, a quote, or a number that is not a short integer. */
const MARK = /\\.|"|-?(?:\d{16}|\d+[.eE])[\d.eE+-]*/g;

/** Node 20 does not show a reviver a number's spelling. `json` must be valid. */
function quoteRespelledNumbers(json: string): string {
  let [result, copied, inString] = ['', 0, false];
  for (const { 0: mark, index } of json.matchAll(MARK)) {
    if (mark === '"') inString = !inString;
    else if (!inString && String(Number(mark)) !== mark) {
      result += `${json.slice(copied, index)}"${mark}"`;
      copied = index + mark.length;
    }
  }
  return result + json.slice(copied);
}

/** Parses JSON. A number that would be printed in another way, such as 19.90 or one of 20 digits, stays text. */
export function parseAsWritten(text: string, where: string): unknown {
  const value = parseJson(text, where);
  const quoted = quoteRespelledNumbers(text);
  return quoted.length === text.length ? value : JSON.parse(quoted);
}
