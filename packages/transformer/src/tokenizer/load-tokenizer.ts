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
  chat_template: z.union([z.string(), namedTemplates]).nullish(),
});

export interface LoadedTokenizer {
  tokenizer: Tokenizer;
  endToken: number | undefined;
  fingerprints: { tokenizer: string; template: string };
}

export async function loadTokenizer(source: FileSource): Promise<LoadedTokenizer> {
  const advice = 'Load the tokenizer in transformers and call save_pretrained to write one.';
  const [path, templatePath, { chat_template, ...tokens }] = await Promise.all([
    requireFile(source, 'tokenizer.json', advice),
    source.find('chat_template.jinja'),
    readOptionalJson(source, 'tokenizer_config.json', settingsSchema),
  ]);
  const text = await readTextFile(path);
  const vocabulary = new Vocabulary(parseJson(text, path), path);
  const template = templatePath ? await readTextFile(templatePath) : (chat_template ?? undefined);
  const specialTokens = Object.fromEntries(Object.entries(tokens).filter(([, value]) => value)) as Record<
    string,
    string
  >;
  const disguise = (part: string): string => vocabulary.disguise(part);
  const chat = createChat({ template, specialTokens, disguise, model: source.name });
  const lead = await vocabulary.lead();

  return {
    tokenizer: {
      frame(prompt) {
        if (typeof prompt === 'string') return { lead, text: prompt, offset: 0 };
        const framed = chat(prompt);
        return { lead: lead.filter((id) => !vocabulary.opensWith(framed.text, id)), ...framed };
      },
      encode: (input, options) => vocabulary.encode(input, options),
      decode: (ids) => vocabulary.decode(ids),
    },
    endToken: tokens.eos_token ? vocabulary.idOf(tokens.eos_token) : undefined,
    fingerprints: { tokenizer: hashOf(text, specialTokens), template: hashOf(template) },
  };
}
