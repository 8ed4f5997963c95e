import { hashOf, type ModelSettings, type Tokenizer } from '@locos/core';
import { parseJson, readTextFile } from '@locos/core/internal';
import { type FileSource, requireFile } from '@locos/hub';
import { CHAT_REVISION, createChat } from './chat-template';
import {
  readChatTemplate,
  readSpecialTokens,
  readTokenizerSettings,
  type TokenizerSettings,
} from './tokenizer-settings';
import { Vocabulary } from './vocabulary';

export interface LoadedTokenizer {
  tokenizer: Tokenizer;
  endToken: number | undefined;
  fingerprints: { tokenizer: string; template: string };
}

/** A Llama's SentencePiece steps as transformers rebuilds them from the settings, whatever `tokenizer.json` says of them. */
function rebuiltSteps(file: object, settings: TokenizerSettings, modelType: unknown): object | undefined {
  const { normalizer, pre_tokenizer } = file as Record<string, unknown>;
  const isLlama = modelType === 'llama' && settings.tokenizer_class?.startsWith('LlamaTokenizer');
  if (!isLlama || !JSON.stringify([normalizer, pre_tokenizer]).includes('▁')) return undefined;
  const prepend_scheme = settings.add_prefix_space === false ? 'never' : settings.legacy ? 'always' : 'first';
  return { normalizer: null, pre_tokenizer: { type: 'Metaspace', replacement: '▁', prepend_scheme, split: false } };
}

export async function loadTokenizer(
  source: FileSource,
  modelType: unknown,
  onNote?: ModelSettings['onNote'],
): Promise<LoadedTokenizer> {
  const advice = 'Load the tokenizer in transformers and call save_pretrained to write one.';
  const [path, settings] = await Promise.all([
    requireFile(source, 'tokenizer.json', advice),
    readTokenizerSettings(source),
  ]);
  const [text, template, specialTokens] = await Promise.all([
    readTextFile(path),
    readChatTemplate(source, settings),
    readSpecialTokens(source, settings),
  ]);
  if (template === undefined) onNote?.(`${source.name} has no chat template, so its prompts are plain text.`);
  const file = Object(parseJson(text, path));
  const steps = rebuiltSteps(file, settings, modelType);
  const vocabulary = new Vocabulary({ ...file, ...steps }, path);
  const chat = createChat({ template, specialTokens, vocabulary, model: source.name });
  const lead = await vocabulary.lead();

  return {
    tokenizer: {
      frame(prompt, { thinking = false } = {}) {
        if (typeof prompt === 'string') return { lead, text: prompt, offset: 0 };
        const framed = chat(prompt, thinking);
        return { lead: lead.filter((id) => !vocabulary.opensWith(framed.text, id)), ...framed };
      },
      encode: (input, options) => vocabulary.encode(input, options),
      decode: (ids) => vocabulary.decode(ids),
    },
    endToken: specialTokens.eos_token ? vocabulary.idOf(specialTokens.eos_token) : undefined,
    fingerprints: { tokenizer: hashOf(text, steps, specialTokens), template: hashOf(template, CHAT_REVISION) },
  };
}
