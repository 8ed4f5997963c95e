import { z } from '@locos/core';
import { readJsonFile } from '@locos/core/internal';
import type { FileSource } from '@locos/hub';
import { unsupportedModel } from './unsupported';

export const ADAPTER_CONFIG = 'adapter_config.json';

const adapterSchema = z.object({ peft_type: z.string().nullish(), base_model_name_or_path: z.string().nullish() });

/** A Python program that merges an adapter. It takes its paths as arguments, so that none has to be quoted for Python. */
const MERGE = [
  'import sys, peft, transformers as t',
  'base, adapter, tokenizer, out = sys.argv[1:]',
  'm = peft.PeftModel.from_pretrained(t.AutoModelForCausalLM.from_pretrained(base), adapter).merge_and_unload()',
  // transformers loads an adapter beside the weights itself, and would save only that, or with its names.
  'm._hf_peft_config_loaded = False',
  'm.save_pretrained(out, save_original_format=False)',
  't.AutoTokenizer.from_pretrained(tokenizer).save_pretrained(out)',
].join('; ');

/** Refuses a checkpoint with a PEFT adapter. transformers applies one that lies beside the weights, so the weights alone are another model. */
export async function refusePeftAdapter(source: FileSource): Promise<void> {
  const path = await source.find(ADAPTER_CONFIG, { optional: true });
  if (!path) return;
  const { peft_type, base_model_name_or_path } = await readJsonFile(path, adapterSchema);
  const ownIfItHas = async (file: string): Promise<string> =>
    (await source.find(file, { optional: true })) ? source.name : base_model_name_or_path || 'BASE_MODEL';
  const paths = [await ownIfItHas('config.json'), source.name, await ownIfItHas('tokenizer_config.json')];
  throw unsupportedModel(
    `${source.name} has a ${peft_type ?? 'PEFT'} adapter (${ADAPTER_CONFIG}), which locos does not apply. ` +
      'Merge it into its base model, then give `model: merged`:\n' +
      `  python -c "${MERGE}" ${paths.map((path) => `"${path}"`).join(' ')} merged`,
  );
}
