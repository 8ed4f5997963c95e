import { type Encoding, type Tokenizer, UserError } from '@locos/core';

/** How many tokens a needle may move to reach the end of a sentence. */
const REACH = 64;
/** How many tokens of filler part a needle from a decoy, at least and at most, where the sentences allow. */
const [LEAST_APART, MOST_APART] = [24, 256];
const SENTENCE_END = /(?:(?<!\b(?:Mrs?|Ms|Dr|St|Prof|[A-Z]))\.|[!?…।؟])["'”’)»]*\s*$/;
const UNSPACED_SENTENCE_END = /[。！？][」』”）]*\s*$/;

const isSpace = (character: string | undefined): boolean => /\s/.test(character ?? '');

/** Filler as tokens, with the places where it can be cut. A position is the gap before the token of that index. */
export class EncodedFiller {
  private constructor(
    private readonly text: string,
    private readonly encoding: Encoding,
    /** Whether the text was too short, and so stands here more than once. */
    readonly repeats: boolean,
  ) {}

  /** Encodes no more of `source` than `tokens` need. */
  static async encode(source: string, tokens: number, tokenizer: Tokenizer): Promise<EncodedFiller> {
    if (source.trim() === '') throw new UserError('The filler text is empty. Give it some prose.');
    for (let characters = 6 * (tokens + REACH); ; characters *= 2) {
      const text = `${source}\n\n`.repeat(Math.ceil(characters / source.length)).slice(0, characters);
      const encoding = await tokenizer.encode(text, { continues: true });
      if (encoding.tokens.length > tokens + REACH) {
        return new EncodedFiller(text, encoding, encoding.offsets[tokens][0] > source.length);
      }
    }
  }

  get tokens(): readonly number[] {
    return this.encoding.tokens;
  }

  private characterAt(position: number): number {
    return position === 0 ? 0 : this.encoding.offsets[position - 1][1];
  }

  spaceBefore(position: number): boolean {
    return isSpace(this.text[this.characterAt(position) - 1]);
  }

  spaceAfter(position: number): boolean {
    return isSpace(this.text[this.characterAt(position)]);
  }

  /** False between the bytes of one character. */
  splitsCleanly(position: number): boolean {
    return this.encoding.offsets[position][0] >= this.characterAt(position);
  }

  private endsWord(position: number): boolean {
    return position === 0 || this.spaceBefore(position) || this.spaceAfter(position);
  }

  private endsSentence(position: number): boolean {
    const at = this.characterAt(position);
    const before = this.text.slice(Math.max(0, at - 12), at);
    return (
      position === 0 || UNSPACED_SENTENCE_END.test(before) || (this.endsWord(position) && SENTENCE_END.test(before))
    );
  }

  /** The end of a sentence near `target` and not past `last`; failing that, of a word; failing that, of a character. */
  gapNear(target: number, last: number): number {
    // The reach depends on the target alone, so that prompts of every length choose the same gap.
    const reach = Math.min(REACH, 8 + target / 4);
    for (const suits of [this.endsSentence, this.endsWord, () => true]) {
      for (let distance = 0; distance <= reach; distance++) {
        const found = [target - distance, target + distance].find(
          (position) => position >= 0 && position <= last && this.splitsCleanly(position) && suits.call(this, position),
        );
        if (found !== undefined) return found;
      }
    }
    return target;
  }

  /**
   * The end of a sentence a little before or after `gap`, and not past `last`. Where there is no room, a nearer one,
   * or else `gap` itself.
   */
  gapBeside(gap: number, direction: -1 | 1, last: number): number {
    let found = gap;
    for (let distance = 1; distance <= MOST_APART && Math.abs(found - gap) < LEAST_APART; distance++) {
      const position = gap + direction * distance;
      if (position < 0 || position > last) break;
      if (!this.splitsCleanly(position) || !this.endsSentence(position)) continue;
      // The white space after a sentence is no second end of it.
      const parted = this.text.slice(...[gap, position].map((at) => this.characterAt(at)).sort((a, b) => a - b));
      if (parted.trim() !== '') found = position;
    }
    return found;
  }
}
