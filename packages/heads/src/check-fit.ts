import { badSetting, type Grouping, type HeadGrid, type HeadScore, UserError, z } from '@locos/core';
import { assertHeadsExist, headsOfGroup } from '@locos/core/internal';
import { type HeadFile, type KnownShape, scoresGroups, shapeOf } from './head-file';

const SIZES = ['layers', 'heads', 'kvHeads'] as const;

export function describeShape({ layers, heads, kvHeads }: KnownShape): string {
  const width = [heads && `${heads} heads`, kvHeads && `${kvHeads} KV heads`].filter(Boolean).join(' and ');
  return [layers && `${layers} layers`, width].filter(Boolean).join(' of ');
}

export function shapesDiffer(a: KnownShape, b: KnownShape): boolean {
  return SIZES.some((size) => a[size] !== undefined && b[size] !== undefined && a[size] !== b[size]);
}

export function assertGrouping({ heads, kvHeads }: Grouping, path: string): void {
  if (heads % kvHeads === 0) return;
  throw new UserError(`${path}: ${heads} query heads cannot share ${kvHeads} KV heads evenly. Check both numbers.`);
}

/** Gives every query head of a group the group's score. */
export function expandGroups(scores: readonly HeadScore[], grouping: Grouping): HeadScore[] {
  return scores.flatMap((group) => headsOfGroup(group, grouping).map((head) => ({ ...group, ...head })));
}

/** The file's scores as this model's query heads, whether it scores those or KV groups. */
export function queryHeadsOf(file: HeadFile, shape: HeadGrid & Grouping, path: string): HeadScore[] {
  // A file about a model of another size is another model's, even if all its heads exist in this one.
  if (shapesDiffer(shapeOf(file), shape)) {
    throw badSetting(
      'model',
      `${path} scores a model with ${describeShape(shapeOf(file))}, and this one has ${describeShape(shape)}. ` +
        'Check `model`, or run "locos detect" on this one.',
    );
  }
  const scores = scoresGroups(file) ? expandGroups(file.scores, shape) : file.scores;
  assertHeadsExist(scores, shape, path);
  return scores;
}

/** By the weights where both record them. Names are compared only where both are hub ids. */
export function modelsDiffer(a: HeadFile['meta'], b: HeadFile['meta']): boolean {
  const hubId = (name: unknown): string | undefined =>
    typeof name === 'string' ? /^([\w-][\w.-]*\/[\w.-]+)(@.*)?$/.exec(name)?.[1].toLowerCase() : undefined;
  const [first, second] = a.weights && b.weights ? [a.weights, b.weights] : [hubId(a.model), hubId(b.model)];
  return !!first && !!second && first !== second;
}

export function assertSameModel({ meta }: HeadFile, model: { name: string; weights: string }, path: string): void {
  if (!modelsDiffer(meta, { model: model.name, weights: model.weights })) return;
  throw badSetting(
    'foreignHeads',
    `${path} was made with other weights (${z.string().catch('unnamed').parse(meta.model)}) than those of ${model.name}. Check \`model\`, or add ` +
      '`foreignHeads` to ablate them all the same.',
  );
}
