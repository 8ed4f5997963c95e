import { type Model, type ModelHandle, z } from '@locos/core';
import { validate } from '@locos/core/internal';
import type { ModelChoice } from '../settings';
import { configure } from './configure';
import { blame } from './guard';
import { withMembers } from './with-members';

const size = z.int().min(1);
const outlineSchema = z.object({
  name: z.string(),
  shape: z.object({
    layers: size,
    heads: size,
    kvHeads: size,
    headDim: size,
    context: size,
    windows: z.array(size.nullable()),
  }),
  tokenizer: z.object({ frame: z.function(), encode: z.function(), decode: z.function() }),
});

/** The adapter's model, with its failures put down to it and its code in its fingerprints. */
export async function openModel(settings: ModelChoice): Promise<ModelHandle> {
  const { adapter, model: name, device, precision, threads, memory, onEvent } = settings;
  const { plugin, options, identity } = configure(adapter, settings);
  const handle = await plugin.open(
    {
      model: name,
      device,
      precision,
      threads,
      memory,
      onDownload: (progress) => onEvent?.({ type: 'download', ...progress }),
      onNote: (text) => onEvent?.({ type: 'note', text }),
    },
    options,
  );
  validate(outlineSchema, handle, `What the adapter "${adapter.name}" opened`);

  async function* run(model: Model, ...[requests, runOptions]: Parameters<Model['run']>): ReturnType<Model['run']> {
    try {
      // Callers take `read` out of an outcome, which a method of a class would not survive.
      for await (const outcome of model.run(requests, runOptions)) yield withMembers(outcome);
    } catch (error) {
      throw runOptions?.signal?.aborted ? error : blame(adapter, error);
    }
  }
  const load: ModelHandle['load'] = async (workload) => {
    const model = await handle.load(workload).catch((error) => Promise.reject(blame(adapter, error)));
    const engine = `${model.fingerprints.engine}; ${JSON.stringify(identity)}`;
    return withMembers(model, {
      fingerprints: { ...model.fingerprints, engine },
      run: (...args) => run(model, ...args),
    });
  };
  return withMembers(handle, { load });
}
