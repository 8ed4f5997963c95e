// A lens holds, for each layer l, the map x -> x + T x + b from that layer's input to the last layer's output, as the
// tensors `l.weight` (T) and `l.bias`. That is the layout and the numbering of the tuned-lens library.
import { existsSync } from 'node:fs';
import { type Model, range, UserError } from '@locos/core';
import { isFloat, readHeader, type StoredTensor, writeTensors } from '@locos/safetensors';

export interface Translator {
  weight: Float32Array;
  bias: Float32Array;
}

const ADVICE = 'Fit one with "locos lens fit", or convert a published one as docs/methods.md shows.';

/** For each layer but the last, the T that carries its output, which is the next layer's input. */
export function readLens(path: string, { shape, fingerprints, name }: Model): StoredTensor[] {
  if (!existsSync(path)) throw new UserError(`The lens ${path} does not exist. ${ADVICE}`);
  if (/\.(pt|pth|bin|pkl)$/i.test(path)) throw new UserError(`${path} is a pickle, which could run code. ${ADVICE}`);
  const { tensors, metadata } = readHeader(path);
  const byName = new Map(tensors.map((tensor) => [tensor.name.replace(/^layer_translators\./, ''), tensor]));
  if ((metadata.weights ?? fingerprints.weights) !== fingerprints.weights || byName.has(`${shape.layers + 1}.weight`)) {
    throw new UserError(`${path} was fitted on another model than ${name}. ${ADVICE}`);
  }
  return range(1, shape.layers).map((layer) => {
    const tensor = byName.get(`${layer}.weight`);
    if (tensor && isFloat(tensor) && String(tensor.shape) === String([shape.hidden, shape.hidden])) return tensor;
    throw new UserError(
      `${path} has no ${layer}.weight of [${shape.hidden}, ${shape.hidden}], so it is no lens of ${name}. ${ADVICE}`,
    );
  });
}

/** `translators` are for the outputs of each layer but the last. */
export function writeLens(
  path: string,
  translators: Translator[],
  { shape, fingerprints, name }: Model,
): Promise<void> {
  const tensors = translators.flatMap(({ weight, bias }, layer) => [
    { name: `${layer + 1}.weight`, shape: [shape.hidden, shape.hidden], values: weight },
    { name: `${layer + 1}.bias`, shape: [shape.hidden], values: bias },
  ]);
  return writeTensors(path, tensors, { model: name, weights: fingerprints.weights });
}
