import { type Head, parseHead, UserError, z } from '@locos/core';
import { checkNesting, overLimit, validate } from '@locos/core/internal';
import { parse } from 'yaml';
import type { HeadFile } from '../head-file';

const MOST_CHARACTERS = 1_000_000;

/** Written as a YAML list, the heads arrive in pieces. */
const joined = z.union(
  [z.string(), z.array(z.string()).transform((pieces) => pieces.join(','))],
  'expected a list of heads',
);
const settings = z.object({
  attn_head_set: joined.optional(),
  selected_heads: joined.optional(),
  model_name_or_path: z.string().optional(),
});

export function holdsHeadSet(text: string): boolean {
  return /^[ \t]*["']?(attn_head_set|selected_heads)["']?[ \t]*:/m.test(text);
}

function parseYaml(text: string, path: string): unknown {
  if (text.length > MOST_CHARACTERS) {
    throw overLimit(`${path} is`, `${MOST_CHARACTERS / 1e6} MB for YAML`, 'Keep only its list of heads.');
  }
  try {
    // As in PyYAML, which these files are written for, the last of two equal keys counts.
    return parse(text, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' });
  } catch (error) {
    const [reason] = (error as Error).message.split(/:?\n/);
    throw new UserError(`${path} is not valid YAML (${reason}). Repair or replace it.`);
  }
}

/** QRRetriever writes `0-1,1-1` and DySCO `[(0,1),(1,1)]`. */
function parseList(list: string, path: string): Head[] {
  const pieces = list.replace(/\(\s*(\d+)\s*,\s*(\d+)\s*\)/g, '$1-$2').match(/[^\s,[\]]+/g) ?? [];
  return pieces.map((piece, index) => {
    if (/^\d+-\d+$/.test(piece)) return parseHead(piece);
    throw new UserError(
      `${path}, head ${index + 1} of the list: "${piece.slice(0, 40)}" is not a head. Write 12-3 or (12,3).`,
    );
  });
}

/** QRRetriever's and DySCO's settings, which list heads best first. */
export function parseYamlHeads(text: string, path: string): HeadFile {
  const content = checkNesting(parseYaml(text, path), path);
  const { attn_head_set, selected_heads, model_name_or_path } = validate(settings, content, path);
  if (attn_head_set === 'full_heads') {
    throw new UserError(
      `${path} says "full_heads", which means every head and ranks none. Use a file that lists heads.`,
    );
  }
  const heads = parseList(attn_head_set ?? selected_heads ?? '', path);
  return {
    meta: { listed: true, model: model_name_or_path },
    scores: heads.map((head, place) => ({ ...head, score: heads.length - place })),
    note: `${path} lists ${heads.length} heads without scores. Their order is taken as their rank.`,
  };
}
