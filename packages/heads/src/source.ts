import { badSetting, type Grouping, UserError } from '@locos/core';
import { assertHeadsExist, overLimit } from '@locos/core/internal';
import { assertGrouping, describeShape, shapesDiffer } from './check-fit';
import { type HeadFile, type KnownShape, MOST_HEADS, scoresGroups, shapeOf } from './head-file';
import { readHeadFile, withKvHeads } from './read/read-head-file';

/** A head file with all that is known of its model, for use without the model. */
export interface Source extends HeadFile {
  path: string;
  shape: KnownShape;
}

/** Fills in what `source` does not know from `more`, which `origin` names and which must not contradict it. */
export function withShape(source: Source, more: KnownShape, origin: string): Source {
  const { path, shape: own, scores } = source;
  if (shapesDiffer(own, more)) {
    throw new UserError(
      `${path} is about a model with ${describeShape(own)}, but ${origin} says ${describeShape(more)}. ` +
        'Check that both are about the same model.',
    );
  }
  const shape = {
    layers: own.layers ?? more.layers,
    heads: own.heads ?? more.heads,
    kvHeads: own.kvHeads ?? more.kvHeads,
  };
  const { layers, heads, kvHeads } = shape;
  if ((layers ?? 1) * (heads ?? 1) > MOST_HEADS) {
    throw overLimit(`${path}: ${describeShape(shape)} is`, `${MOST_HEADS} heads`, 'Check the numbers.');
  }
  if (heads && kvHeads) assertGrouping({ heads, kvHeads }, path);
  const columns = scoresGroups(source) ? kvHeads : heads;
  if (columns)
    assertHeadsExist(scores, { layers: layers ?? Math.floor(MOST_HEADS / (heads ?? columns)), heads: columns }, path);
  return { ...source, shape };
}

/** `given` supplies the sizes that the file does not state. */
export async function openSource(path: string, given: KnownShape = {}): Promise<Source> {
  const file = await withKvHeads(await readHeadFile(path), path);
  return withShape({ ...file, path, shape: shapeOf(file) }, given, 'an option');
}

export function groupingOf({ path, shape: { heads, kvHeads } }: Source): Grouping {
  if (heads && kvHeads) return { heads, kvHeads };
  const [what, option, key] = heads
    ? ['KV', 'kvHeads', 'num_key_value_heads']
    : ['query', 'queryHeads', 'num_attention_heads'];
  throw badSetting(
    option,
    `${path} does not say how many ${what} heads a layer has. Add \`${option}\`, with ${key} from the model's config.json.`,
  );
}

/** The file's `meta`, with all that is known of the model's shape. */
export function metaOf({ meta, shape }: Source): HeadFile['meta'] {
  return { ...meta, layers: shape.layers, heads: shape.heads, kv_heads: shape.kvHeads };
}
