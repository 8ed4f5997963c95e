// LoRA adapters, as PEFT saves them.
import { z } from '@locos/core';
import { readJsonFile } from '@locos/core/internal';
import type { FileSource } from '@locos/hub';
import { derived, type ListedTensor, readMatrix, readValues, type StoredTensor, sliceRows } from '@locos/safetensors';
import { plainName, TensorTable } from './families/tensor-table';
import { unsupportedModel } from './unsupported';

export const ADAPTER_CONFIG = 'adapter_config.json';
const ADAPTER_WEIGHTS = 'adapter_model.safetensors';
/** Every backend takes widths that are multiples of this. Zeros fill a rank up to one. */
const RANK_STEP = 8;

const settingsSchema = z.looseObject({
  peft_type: z.string().nullish(),
  base_model_name_or_path: z.string().nullish(),
  revision: z.string().nullish(),
  lora_alpha: z.number().default(8),
  use_rslora: z.boolean().nullish(),
});

/** Settings that make an adapter more than a product of two matrices for some linear layers, or change its base's weights. */
const OTHER_KINDS = [
  'use_dora',
  'lora_bias',
  'use_qalora',
  'use_bdlora',
  'alpha_pattern',
  'layer_replication',
  'target_parameters',
  'trainable_token_indices',
  'alora_invocation_tokens',
  'arrow_config',
];
const CHANGES_BASE = /pissa|olora|corda|loftq|lora_ga/i;

export interface Adapter {
  source: FileSource;
  settings: z.infer<typeof settingsSchema>;
  /** The model that it goes on: its own folder, if that has a config. */
  base: string;
}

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

async function refuse({ source, base }: Adapter, problem: string): Promise<never> {
  const tokenizer = (await source.find('tokenizer_config.json', { optional: true })) ? source.name : base;
  const paths = [base || 'BASE_MODEL', source.name, tokenizer || 'BASE_MODEL'].map((path) => `"${path}"`);
  throw unsupportedModel(
    `${source.name} has an adapter (${ADAPTER_CONFIG}) ${problem}. locos applies only plain LoRA. ` +
      `Merge it into its base model, then give \`model: merged\`:\n  python -c "${MERGE}" ${paths.join(' ')} merged`,
  );
}

const isSet = (value: unknown): boolean => (typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : !!value);

/** The adapter of a checkpoint, if it has one. transformers applies one that lies beside the weights too. */
export async function findAdapter(source: FileSource): Promise<Adapter | undefined> {
  const path = await source.find(ADAPTER_CONFIG, { optional: true });
  if (!path) return undefined;
  const settings = await readJsonFile(path, settingsSchema);
  const { peft_type, base_model_name_or_path: named, revision, init_lora_weights } = settings;
  const hasConfig = await source.find('config.json', { optional: true });
  const adapter = {
    source,
    settings,
    base: hasConfig ? source.name : (named ?? '') + (named && revision ? `@${revision}` : ''),
  };
  if (peft_type !== 'LORA') await refuse(adapter, `of the type ${peft_type}`);
  const other = OTHER_KINDS.find((name) => isSet(settings[name]));
  if (other) await refuse(adapter, `with ${other}`);
  if (CHANGES_BASE.test(String(init_lora_weights))) await refuse(adapter, `that was started by ${init_lora_weights}`);
  if (!adapter.base) await refuse(adapter, 'that names no base model');
  return adapter;
}

export async function fetchAdapterFile(adapter: Adapter): Promise<string> {
  return (await adapter.source.find(ADAPTER_WEIGHTS)) ?? refuse(adapter, `with no ${ADAPTER_WEIGHTS}`);
}

function padded(down: StoredTensor, up: StoredTensor, scale: number): Record<'down' | 'up', StoredTensor> {
  const [[rank, inputs], [outputs]] = [down.shape, up.shape];
  const width = RANK_STEP * Math.ceil(rank / RANK_STEP);
  return {
    down: derived(down, [width, inputs], (into, first, rows) =>
      into.set(readValues(down).subarray(first * inputs, (first + rows) * inputs)),
    ),
    up: derived(up, [outputs, width], (into, first, rows) => {
      readMatrix(sliceRows(up, first, rows), into, width);
      into.set(into.map((value) => value * scale));
    }),
  };
}

/** Gives each adapted weight its two matrices. Whole tensors that the adapter saved replace the base's. */
export async function applyAdapter(table: TensorTable, adapter: Adapter, listed: ListedTensor[]): Promise<void> {
  const { lora_alpha, use_rslora } = adapter.settings;
  const own = new TensorTable(adapter.source.name);
  for (const tensor of listed) own.add(plainName(tensor.name).replace('.base_layer', ''), tensor);
  const [embedding] = own.matching(/lora_embedding|^(lm_head|embed_out)\.lora_/);
  if (embedding) await refuse(adapter, `on an embedding (${embedding})`);
  for (const name of own.matching(/^(?!.*\.lora_[AB]\.weight$)/)) table.set(name, own.take(name));
  for (const name of own.matching(/\.lora_A\.weight$/)) {
    const target = name.replace('.lora_A', '');
    const [down, up] = [own.take(name), own.take(name.replace('.lora_A', '.lora_B'))];
    const [weight, rank] = [table.get(target), down.shape[0]];
    const sizes = [up.shape[0], down.shape[1]];
    if (
      !weight ||
      up.shape[1] !== rank ||
      ![sizes, sizes.toReversed()].some((shape) => String(shape) === String(weight.shape))
    )
      throw unsupportedModel(
        `The adapter of ${adapter.source.name} does not fit ${adapter.base}, at ${target}. Check its base_model_name_or_path.`,
      );
    table.set(target, { ...weight, lowRank: padded(down, up, lora_alpha / (use_rslora ? Math.sqrt(rank) : rank)) });
  }
  for (const name of own.keys()) throw own.mismatch(`the adapter has no use for ${name}`);
}
