import { randomUUID } from 'node:crypto';
import { type Encoding, type Span, UserError, z } from '@locos/core';
import { validate } from '@locos/core/internal';
import { Tokenizer as NativeTokenizer } from 'tokenizers';

const fileSchema = z.looseObject({
  added_tokens: z.array(z.looseObject({ id: z.int(), content: z.string(), special: z.boolean() })).default([]),
  model: z.looseObject({ vocab: z.custom<Record<string, number>>((vocab) => typeof vocab === 'object' && !!vocab) }),
});
type TokenizerFile = z.infer<typeof fileSchema>;

/** What stops each kind of tokenizer from putting a space before the text. */
const NO_OPENING_SPACE: Record<string, unknown> = { prepend_scheme: 'never', add_prefix_space: false };

function withoutOpeningSpace(step: unknown): unknown {
  return JSON.parse(JSON.stringify(step), (key, value) =>
    value?.type === 'Prepend' ? { type: 'Sequence', normalizers: [] } : (NO_OPENING_SPACE[key] ?? value),
  );
}

/** Converts the native tokenizer's offsets, which count code points, to UTF-16 units. */
function toUtf16(text: string, offsets: number[][]): Span[] {
  if (!/[\ud800-\udfff]/.test(text)) return offsets as unknown as Span[];
  const starts = [0];
  for (const character of text) starts.push(starts[starts.length - 1] + character.length);
  return offsets.map(([start, end]) => [starts[start], starts[end]]);
}

/**
 * A `tokenizer.json` in which text can never become a control token. Each control token is given a random spelling
 * that no input can hold, and only `disguise`, which is for the chat template's own text, writes those spellings.
 */
export class Vocabulary {
  private readonly spellings = new Map<string, string>();
  private readonly added = new Map<number, TokenizerFile['added_tokens'][number]>();
  private readonly controls: RegExp;
  private readonly opening: NativeTokenizer;
  private readonly continuing: NativeTokenizer;
  /** The checkpoint's id for each added token, which the native tokenizer numbers afresh. */
  private readonly realIds = new Map<number | null, number>();
  /** The text of single tokens, which scorers ask for again and again. */
  private readonly texts = new Map<number, string>();

  constructor(json: unknown, where: string) {
    const file = validate(fileSchema, json, where);
    const secret = randomUUID();
    for (const token of file.added_tokens) {
      const { id, content, special } = token;
      this.added.set(id, token);
      // Markup such as Qwen3's <think> is not flagged as special.
      const markup = !Object.hasOwn(file.model.vocab, content) && /^(<.+>|\[.+\])$/.test(content);
      if (special || markup) this.spellings.set(content, `<${secret}:${id}>`);
    }
    const longestFirst = [...this.spellings.keys()].sort((a, b) => b.length - a.length);
    this.controls = new RegExp(longestFirst.map((text) => text.replace(/\W/g, '\\$&')).join('|') || '(?!)', 'g');

    const added_tokens = file.added_tokens.map((token) => ({
      ...token,
      content: this.spellings.get(token.content) ?? token.content,
    }));
    const build = (changes: object): NativeTokenizer => {
      try {
        const settings = { ...file, added_tokens, truncation: null, padding: null, ...changes };
        return NativeTokenizer.fromString(JSON.stringify(settings));
      } catch (error) {
        throw new UserError(`${where} is not a tokenizer (${(error as Error).message}). Fetch it again.`);
      }
    };
    const steps = { normalizer: file.normalizer ?? null, pre_tokenizer: file.pre_tokenizer ?? null };
    const changed = withoutOpeningSpace(steps) as object;
    this.opening = build({});
    this.continuing = JSON.stringify(changed) === JSON.stringify(steps) ? this.opening : build(changed);
    for (const { id, content } of added_tokens) this.realIds.set(this.opening.tokenToId(content), id);
  }

  replaceControls(text: string, replace: (control: string) => string): string {
    return text.replace(this.controls, replace);
  }

  disguise(templateText: string): string {
    return this.replaceControls(templateText, (text) => this.spellings.get(text) ?? text);
  }

  /** Whether disguised text starts with this control token. */
  opensWith(text: string, id: number): boolean {
    const token = this.added.get(id);
    return token !== undefined && text.trimStart().startsWith(this.disguise(token.content));
  }

  idOf(token: string): number | undefined {
    const id = this.opening.tokenToId(this.disguise(token));
    return id === null ? undefined : (this.realIds.get(id) ?? id);
  }

  /** The tokens that an ordinary encoding puts before the text. */
  async lead(): Promise<number[]> {
    const encoding = await this.opening.encode('a', null, { addSpecialTokens: true });
    return encoding.getIds().slice(0, Math.max(0, encoding.getSpecialTokensMask().indexOf(0)));
  }

  async encode(text: string, { continues = false } = {}): Promise<Encoding> {
    const encoding = await (continues ? this.continuing : this.opening).encode(text, null, { addSpecialTokens: false });
    return {
      tokens: encoding.getIds().map((id) => this.realIds.get(id) ?? id),
      offsets: toUtf16(text, encoding.getOffsets()),
    };
  }

  decode(tokens: readonly number[]): string {
    return tokens.length === 1
      ? this.texts.getOrInsertComputed(tokens[0], () => this.spell(tokens))
      : this.spell(tokens);
  }

  private spell(tokens: readonly number[]): string {
    const pieces = tokens.flatMap((id) => {
      const added = this.added.get(id);
      const piece = added ? added.content : this.opening.idToToken(id);
      return added?.special || piece === null ? [] : [piece];
    });
    // A piece in front keeps SentencePiece from stripping the first token's space.
    return (
      this.opening
        .getDecoder()
        ?.decode(['a', ...pieces])
        .slice(1) ?? pieces.map((piece) => ` ${piece}`).join('')
    );
  }
}
