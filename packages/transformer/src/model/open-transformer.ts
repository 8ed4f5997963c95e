import {
  ALL_SITES,
  hashOf,
  type Model,
  type ModelHandle,
  type ModelSettings,
  sum,
  type Workload,
  z,
} from '@locos/core';
import { readJsonFile } from '@locos/core/internal';
import { requireFile } from '@locos/hub';
import { readHeader, readRow } from '@locos/safetensors';
import type { Backend } from '../backend/contract';
import { type Architecture, readArchitecture, shapeOf } from '../checkpoint/architecture';
import { startHashing } from '../checkpoint/hashes';
import { valuesPerLayer } from '../checkpoint/layer-tensors';
import { fetchWeightFiles, openCheckpoint, readOptionalJson } from '../checkpoint/locate';
import { refusePeftAdapter } from '../checkpoint/peft';
import { bindWeights, matricesOf } from '../checkpoint/weights';
import { buildNetwork } from '../network/network';
import type { SchedulerLimits } from '../scheduler/limits';
import { Scheduler } from '../scheduler/scheduler';
import { loadTokenizer } from '../tokenizer/load-tokenizer';
import { adviceFor, defaultMemory, planMemory } from './memory-plan';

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
  return 2 * architecture.layers * valuesPerLayer(architecture).all + 4 * heads * headDim * keys;
}

/** Turns a backend into a model. Only small files are fetched until `load`. */
export async function openTransformer(settings: TransformerSettings): Promise<ModelHandle> {
  const source = await openCheckpoint(settings);
  await refusePeftAdapter(source);
  const configPath = await requireFile(source, 'config.json', 'Name the folder of a Hugging Face checkpoint.');
  const config = await readJsonFile(configPath, endTokenSchema);
  const architecture = readArchitecture(config, `config.json of ${source.name}`);
  const [{ tokenizer, endToken, fingerprints }, generation] = await Promise.all([
    loadTokenizer(source, config.model_type, settings.onNote),
    readOptionalJson(source, 'generation_config.json', endTokenSchema),
  ]);
  const endTokens = new Set([endToken, config.eos_token_id, generation.eos_token_id].flatMap((ids) => ids ?? []));
  const outline = {
    name: source.name,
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
    const weights = bindWeights(
      architecture,
      files.flatMap((file) => readHeader(file).tensors),
      source.name,
    );
    // Hashing reads every weight anyway, and leaves this thread idle.
    if (source.isFolder) await backend.preload?.(matricesOf(weights));
    const digests = await hashes.of(files);
    const network = buildNetwork(architecture, weights, backend, residency);
    const scheduler = new Scheduler(network, { endTokens, tokenizer }, { ...limits, ...settings.limits });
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
      cachesFit: (tokens, firstLayers) => scheduler.cachesFit(tokens, firstLayers),
      run: (requests, options) => scheduler.run(requests, options),
      unembed: (token) => readRow(weights.unembedding, token),
      embed: (token) => readRow(weights.embedding, token).map((value) => value * architecture.embeddingScale),
      normGains: { afterAttention: weights.layers.map(({ norms }) => norms.afterAttention), final: weights.finalNorm },
      multiply: backend.multiply,
      close: () => backend.close(),
    };
  }
  return { ...outline, load };
}
