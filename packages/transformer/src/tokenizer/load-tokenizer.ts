import { hashOf, parseJson, readTextFile, type Tokenizer, z } from '@locos/core';
import { type FileSource, requireFile } from '@locos/hub';
import { readOptionalJson } from '../checkpoint/locate';
import { createChat } from './chat-template';
import { Vocabulary } from './vocabulary';

const token = z.union([z.string(), z.object({ content: z.string() }).transform(({ content }) => content)]).nullish();
const namedTemplates = z
  .array(z.object({ name: z.string(), template: z.string() }))
  .transform((list) => list.find(({ name }) => name === 'default')?.template);
const settingsSchema = z.object({
  bos_token: token,
  eos_token: token,
  pad_token: token,
  unk_token: token,
  tokenizer_class: z.string().nullish(),
  legacy: z.boolean().nullish(),
  add_prefix_space: z.boolean().nullish(),
  chat_template: z.union([z.string(), namedTemplates]).nullish(),
});

export interface LoadedTokenizer {
  tokenizer: Tokenizer;
  endToken: number | undefined;
  fingerprints: { tokenizer: string; template: string };
}

/** transformers rebuilds a Llama's SentencePiece steps from these settings, whatever `tokenizer.json` says of them. */
function rebuiltSteps(file: object, settings: z.infer<typeof settingsSchema>, modelType: unknown): object | undefined {
  const { normalizer, pre_tokenizer } = file as Record<string, unknown>;
  const isLlama = modelType === 'llama' && settings.tokenizer_class?.startsWith('LlamaTokenizer');
  if (!isLlama || !JSON.stringify([normalizer, pre_tokenizer]).includes('▁')) return undefined;
  const prepend_scheme = settings.add_prefix_space === false ? 'never' : settings.legacy ? 'always' : 'first';
  return { normalizer: null, pre_tokenizer: { type: 'Metaspace', replacement: '▁', prepend_scheme, split: false } };
}

export async function loadTokenizer(source: FileSource, modelType: unknown): Promise<LoadedTokenizer> {
  const advice = 'Load the tokenizer in transformers and call save_pretrained to write one.';
  const [path, templatePath, settings] = await Promise.all([
    requireFile(source, 'tokenizer.json', advice),
    source.find('chat_template.jinja'),
    readOptionalJson(source, 'tokenizer_config.json', settingsSchema),
  ]);
  const text = await readTextFile(path);
  const file = Object(parseJson(text, path));
  const steps = rebuiltSteps(file, settings, modelType);
  const vocabulary = new Vocabulary({ ...file, ...steps }, path);
  const template = templatePath ? await readTextFile(templatePath) : (settings.chat_template ?? undefined);
  const specialTokens = Object.fromEntries(
    Object.entries(settings).filter(([name, value]) => name.endsWith('_token') && value),
  ) as Record<string, string>;
  const disguise = (part: string): string => vocabulary.disguise(part);
  const chat = createChat({ template, specialTokens, disguise, model: source.name });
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
    endToken: settings.eos_token ? vocabulary.idOf(settings.eos_token) : undefined,
    fingerprints: { tokenizer: hashOf(text, steps, specialTokens), template: hashOf(template) },
  };
}
