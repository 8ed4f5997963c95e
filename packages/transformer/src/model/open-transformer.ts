import {
  ALL_SITES,
  hashOf,
  type Model,
  type ModelHandle,
  type ModelSettings,
  sum,
  UserError,
  type Workload,
  z,
} from '@locos/core';
import { defaultMemory, readJsonFile } from '@locos/core/internal';
import { type FileSource, requireFile } from '@locos/hub';
import { readHeader, readRow } from '@locos/safetensors';
import type { Backend } from '../backend/contract';
import { type Architecture, readArchitecture, rearrange, shapeOf } from '../checkpoint/architecture';
import { startHashing } from '../checkpoint/hashes';
import { valuesPerLayer } from '../checkpoint/layer-tensors';
import { fetchWeightFiles, openCheckpoint, readOptionalJson } from '../checkpoint/locate';
import { type Adapter, applyAdapter, fetchAdapterFile, findAdapter } from '../checkpoint/peft';
import { bindWeights, matricesOf, tabulate, type Weights } from '../checkpoint/weights';
import { buildNetwork } from '../network/network';
import { schedule } from '../scheduler/by-length';
import type { SchedulerLimits } from '../scheduler/limits';
import { loadTokenizer } from '../tokenizer/load-tokenizer';
import { adviceFor, planMemory } from './memory-plan';

/** A part of the key of stored results. Raise it whenever this package would give other numbers. */
const NUMERICS_REVISION = 6;

const endTokenSchema = z.looseObject({ eos_token_id: z.union([z.int(), z.array(z.int())]).nullish() });

export interface TransformerSettings extends ModelSettings {
  createBackend(architecture: Architecture): Promise<Backend>;
  /** Limits to use in place of the planned ones. Of these, only `blockSize` can change a result's last bits. */
  limits?: Partial<SchedulerLimits>;
}

function operationsPerToken(architecture: Architecture, sequence: number): number {
  const { heads, headDim, windows } = architecture;
  const keys = sum(windows.map((window) => Math.min(sequence / 2, window ?? Infinity)));
  return 2 * architecture.layers * valuesPerLayer(architecture).active + 4 * heads * headDim * keys;
}

/** A family's constant factors lie on the same path as the norms, and so count as their gains. */
function normGainsOf(
  { hidden, residualScale, logitScale = 1, layerNorm }: Architecture,
  { layers, finalNorm }: Weights,
): Model['normGains'] {
  const constant = residualScale === undefined ? undefined : new Float32Array(hidden).fill(residualScale);
  return {
    afterAttention: layers.map(({ norms }) => norms.afterAttention?.gain ?? constant),
    final: finalNorm.gain.map((gain) => gain * logitScale),
    ...(layerNorm && { centred: true, finalBias: finalNorm.bias }),
  };
}

function openBase({ base, source }: Adapter, settings: ModelSettings): Promise<FileSource> {
  return openCheckpoint({ ...settings, model: base }).catch((cause) => {
    if (!UserError.isInstance(cause)) throw cause;
    const message = `${source.name} is an adapter of ${base}, by its base_model_name_or_path. ${cause.message}`;
    throw new UserError(message, { code: cause.code, setting: 'model', cause });
  });
}

/** Turns a backend into a model. Only small files are fetched until `load`. */
export async function openTransformer(settings: TransformerSettings): Promise<ModelHandle> {
  const named = await openCheckpoint(settings);
  const adapter = await findAdapter(named);
  const source = adapter && adapter.base !== named.name ? await openBase(adapter, settings) : named;
  // An adapter's folder has a tokenizer if its training changed that.
  const words = source !== named && (await named.find('tokenizer.json', { optional: true })) ? named : source;
  const configPath = await requireFile(source, 'config.json', 'Name the folder of a Hugging Face checkpoint.');
  const config = await readJsonFile(configPath, endTokenSchema);
  const architecture = readArchitecture(config, `config.json of ${source.name}`);
  const [{ tokenizer, endToken, fingerprints }, generation] = await Promise.all([
    loadTokenizer(words, config.model_type, settings.onNote),
    readOptionalJson(source, 'generation_config.json', endTokenSchema),
  ]);
  const endTokens = new Set([endToken, config.eos_token_id, generation.eos_token_id].flatMap((ids) => ids ?? []));
  const outline = {
    name: named.name,
    family: String(config.model_type),
    shape: shapeOf(architecture),
    tokenizer,
    sites: ALL_SITES,
  };

  async function load(workload: Workload): Promise<Model> {
    using hashes = await startHashing(source);
    await using onFailure = new AsyncDisposableStack();
    const backend = onFailure.adopt(await settings.createBackend(architecture), (opened) => opened.close());
    const memory = backend.memoryBytes ?? settings.memory ?? defaultMemory();
    const { residency, limits, bytes } = planMemory(architecture, workload, backend, memory);
    const files = await fetchWeightFiles(source);
    const table = tabulate(
      architecture,
      files.flatMap((file) => readHeader(file).tensors),
      source.name,
    );
    const adapterFile = adapter && (await fetchAdapterFile(adapter));
    if (adapter && adapterFile) await applyAdapter(table, adapter, readHeader(adapterFile).tensors);
    rearrange(table, config, architecture);
    const weights = bindWeights(architecture, table);
    // Hashing reads every weight anyway, and leaves this thread idle.
    if (source.isFolder) await backend.preload?.(matricesOf(weights));
    const digests = await hashes.of(files);
    if (adapterFile)
      digests.push(await named.sha256(adapterFile), hashOf(adapter.settings.lora_alpha, !!adapter.settings.use_rslora));
    const network = buildNetwork(architecture, weights, backend, residency);
    const scheduler = schedule(network, { endTokens, tokenizer }, { ...limits, ...settings.limits });
    const secondsPerToken = operationsPerToken(architecture, workload.longestSequence) / (await backend.measureSpeed());
    onFailure.move();
    return {
      ...outline,
      fingerprints: {
        weights: hashOf(digests),
        config: hashOf(architecture, [...endTokens]),
        ...fingerprints,
        engine: `transformer ${NUMERICS_REVISION}, ${backend.version}`,
      },
      device: backend.device,
      precision: backend.precision,
      estimate: { bytes, secondsPerToken, advice: adviceFor(architecture, workload, backend, memory) },
      ...scheduler,
      unembed: (token) => readRow(weights.unembedding, token),
      embed(token, position) {
        const row = readRow(weights.embedding, token).map((value) => value * architecture.embeddingScale);
        const added = weights.positions && position !== undefined && readRow(weights.positions, position);
        return added ? row.map((value, column) => value + added[column]) : row;
      },
      normGains: normGainsOf(architecture, weights),
      multiply: backend.multiply,
      close: () => backend.close(),
    };
  }
  return { ...outline, load };
}
