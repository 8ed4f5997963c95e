import { z } from '@locos/core';
import { readJsonFile, readTextFile } from '@locos/core/internal';
import type { FileSource } from '@locos/hub';
import { readOptionalJson } from '../checkpoint/locate';
import { unsupportedModel } from '../checkpoint/unsupported';

const token = z.union([z.string(), z.object({ content: z.string() }).transform(({ content }) => content)]);
const templates = z.union([z.string(), z.array(z.object({ name: z.string(), template: z.string() }))]).nullish();
const settingsSchema = z.looseObject({
  tokenizer_class: z.string().nullish(),
  legacy: z.boolean().nullish(),
  add_prefix_space: z.boolean().nullish(),
  chat_template: templates,
});

export type TokenizerSettings = z.infer<typeof settingsSchema>;

export function readTokenizerSettings(source: FileSource): Promise<TokenizerSettings> {
  return readOptionalJson(source, 'tokenizer_config.json', settingsSchema);
}

/** `bos_token` and its like, by name. As in transformers, an older checkpoint's own file of them comes first. */
export async function readSpecialTokens(
  source: FileSource,
  settings: TokenizerSettings,
): Promise<Record<string, string>> {
  const path = settings.added_tokens_decoder
    ? undefined
    : await source.find('special_tokens_map.json', { optional: !!settings.eos_token });
  const fields = {
    ...settings,
    ...Object(settings.extra_special_tokens),
    ...(path && (await readJsonFile(path, z.looseObject({})))),
  };
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, value]) => {
      const { data } = token.safeParse(value);
      return name.endsWith('_token') && data ? [[name, data]] : [];
    }),
  );
}

function defaultOf(given: TokenizerSettings['chat_template'], model: string): string | undefined {
  if (!Array.isArray(given)) return given || undefined;
  const found = given.find(({ name }) => name === 'default');
  if (found || given.length === 0) return found?.template;
  throw unsupportedModel(
    `${model} has chat templates named ${given.map(({ name }) => name).join(', ')}, but none named default. ` +
      'Save the one to use as chat_template.jinja in its folder.',
  );
}

/** The chat template. Its own file comes first, then the tokenizer's settings, then a multimodal processor's. */
export async function readChatTemplate(source: FileSource, settings: TokenizerSettings): Promise<string | undefined> {
  // A checkpoint that keeps a template in its settings has no need of the file.
  const path = await source.find('chat_template.jinja', { optional: !!settings.chat_template });
  if (path) return readTextFile(path);
  if (settings.chat_template) return defaultOf(settings.chat_template, source.name);
  const processor = await source.find('chat_template.json', { optional: true });
  if (!processor) return undefined;
  return defaultOf((await readJsonFile(processor, settingsSchema)).chat_template, source.name);
}
