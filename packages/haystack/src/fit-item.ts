import { badSetting, type Encoding, type Item, type Span, shiftSpan, sum, type Tokenizer } from '@locos/core';
import { largest } from '@locos/core/internal';
import { encodeGold, framePrompt, mapSpans, type PlannedTrial, tokenSpan } from './encode-item';
import { EncodedFiller } from './filler';
import { type Grid, snapToLattice } from './grid';
import { layOut, type Placement } from './lay-out';

/** Room for the white space around a needle, which depends on where it goes. */
const SEAM_TOKENS = 2;

/** Text that stands in a gap of the filler. */
interface Insertion {
  gap: number;
  /** The space that was put before the text, if any. */
  before: string;
  encoding: Encoding;
}

interface Opening {
  headLength: number;
  filler: EncodedFiller;
  /** The prompt's head, then the filler. */
  prefix: number[];
}

/** Fits items into their filler. Prompts are joined as tokens, so spans are exact and the filler is encoded once. */
export class Fitter {
  /** By filler text, then by the prompt's head. */
  private readonly openings = new Map<string, Map<string, Promise<Opening>>>();
  repeatsFiller = false;

  constructor(
    private readonly tokenizer: Tokenizer,
    private readonly grid: Grid,
    private readonly seed: number,
  ) {}

  private openingOf(lead: number[], head: string, text: string): Promise<Opening> {
    const byHead = this.openings.getOrInsertComputed(text, () => new Map());
    return byHead.getOrInsertComputed(head, async () => {
      const longest = largest(this.grid.lengths);
      // A space belongs to the token of the word after it.
      const bare = head.replace(/ $/, '');
      const headTokens = lead.concat((await this.tokenizer.encode(bare)).tokens);
      const filler = await EncodedFiller.encode(head.slice(bare.length) + text.trim(), longest, this.tokenizer);
      this.repeatsFiller ||= filler.repeats;
      return { headLength: headTokens.length, filler, prefix: headTokens.concat(filler.tokens.slice(0, longest)) };
    });
  }

  /** One trial for each cell of the grid, less those that would repeat another. */
  async fit(item: Item): Promise<PlannedTrial[]> {
    const { tokenizer, grid, seed } = this;
    if (!item.filler || 'tokens' in item.prompt) {
      throw badSetting(
        'lengths',
        `Trial ${item.id} is a finished prompt with no filler. Leave out \`lengths\` and \`depths\`.`,
      );
    }
    const { lead, text, offset } = framePrompt(item.prompt, tokenizer);
    const [start, end] = shiftSpan(item.filler.around, offset);
    const { headLength, filler, prefix } = await this.openingOf(lead, text.slice(0, start), item.filler.text);
    const tail = await tokenizer.encode(text.slice(end), { continues: true });
    const gold = await encodeGold(item, tokenizer, text);
    const needle = text.slice(start, end);
    const { distractor, decoys = [] } = item.filler;
    const encodings = new Map<string, Promise<Encoding>>();
    const encode = (passage: string): Promise<Encoding> =>
      encodings.getOrInsertComputed(passage, () => tokenizer.encode(passage, { continues: true }));
    let least = headLength + tail.tokens.length;
    for (const passage of distractor ? [needle, distractor] : [needle]) {
      least += (await encode(` ${passage}`)).tokens.length + SEAM_TOKENS;
    }
    for (const decoy of decoys) {
      const forms = await Promise.all([decoy, ` ${decoy}`].map(encode));
      least += largest(forms.map(({ tokens }) => tokens.length)) + SEAM_TOKENS;
    }

    async function insert({ passage, gap }: Placement, previous?: Placement): Promise<Insertion> {
      const opensSpaced = gap === 0 ? text[start - 1] !== ' ' : filler.spaceBefore(gap);
      const before = (previous?.gap === gap ? !filler.spaceAfter(gap) : opensSpaced) ? '' : ' ';
      return { gap, before, encoding: await encode(before + passage + (filler.spaceAfter(gap) ? '' : '\n')) };
    }

    async function place(cell: { length: number; depth: number }, gap: number, last: number): Promise<PlannedTrial> {
      const own = { passage: needle, gap };
      const placements = layOut(
        own,
        { distractor, decoys },
        { filler, last, depth: cell.depth, seed: [seed, item.id] },
      );
      const insertions = await Promise.all(placements.map((one, index) => insert(one, placements[index - 1])));
      const placed = insertions[placements.indexOf(own)];
      const tokensIn = (some: Insertion[]): number => sum(some.map(({ encoding }) => encoding.tokens.length));
      let kept = cell.length - headLength - tokensIn(insertions) - tail.tokens.length;
      while (kept > insertions[insertions.length - 1].gap && !filler.splitsCleanly(kept)) kept--;
      const needleStart = headLength + gap + tokensIn(insertions.slice(0, insertions.indexOf(placed)));
      const tailStart = headLength + kept + tokensIn(insertions);
      const locate = (span: Span): Span =>
        span[0] + offset >= end
          ? shiftSpan(tokenSpan(tail, shiftSpan(span, offset - end)), tailStart)
          : shiftSpan(tokenSpan(placed.encoding, shiftSpan(span, offset - start + placed.before.length)), needleStart);
      const id = `${item.id}_${cell.length}_${cell.depth}`;
      const build: PlannedTrial['build'] = () => ({
        id,
        item,
        tokens: prefix
          .slice(0, headLength + insertions[0].gap)
          .concat(
            ...insertions.flatMap((insertion, index) => [
              insertion.encoding.tokens,
              filler.tokens.slice(insertion.gap, insertions[index + 1]?.gap ?? kept),
            ]),
            tail.tokens,
          ),
        spans: mapSpans(item.spans, locate),
        gold,
      });
      const length = tailStart + tail.tokens.length;
      return {
        id,
        item,
        length,
        depth: (100 * gap) / (kept || 1),
        cell,
        prefix,
        needleAt: headLength + insertions[0].gap,
        gold,
        build,
      };
    }

    const trials: PlannedTrial[] = [];
    for (const length of grid.lengths) {
      const last = length - least;
      if (last < 0) {
        throw badSetting(
          'lengths',
          `Trial ${item.id} takes ${least} tokens with no filler at all. Use \`lengths\` of ${least} or more.`,
        );
      }
      const used = new Set<number>();
      for (const depth of grid.depths) {
        const exact = Math.floor((last * depth) / 100);
        const gap = filler.gapNear(grid.snap && exact > 0 && depth < 100 ? snapToLattice(exact, last) : exact, last);
        if (!grid.snap || !used.has(gap)) trials.push(await place({ length, depth }, gap, last));
        used.add(gap);
      }
    }
    return trials;
  }
}
