import { parse } from 'node:path';
import { CONTROL_RULES } from '@locos/ablation/internal';
import { badSetting, formatHead, type ModelShape, range, rankHeads } from '@locos/core';
import {
  ascending,
  assertHeadsExist,
  CONTROLS,
  largest,
  RESERVED_NAMES,
  rankGroups,
  unique,
  uniqueBy,
} from '@locos/core/internal';
import { queryHeadsOf, readHeadFile } from '@locos/heads';
import { freeName } from '../manifest/free-name';
import { OPTIONS } from '../options';
import type { AblationSettings } from '../settings';
import type { HeadChoice } from './plan';

const BRIEF_KS = { others: [5, 10], controls: [10] };
const MINIMAL_AMONG = 64;

type Source = Pick<HeadChoice['rankings'][number], 'name' | 'heads' | 'groups'>;

interface SweepContext {
  shape: ModelShape;
  /** The rankings that the study's detections make. */
  known: string[];
  seed: number;
  shrinkToFit?: boolean;
}

/** Checks everything about a sweep that can be checked before a model runs. */
export async function chooseHeads(
  settings: AblationSettings,
  { shape, known, seed, shrinkToFit }: SweepContext,
): Promise<HeadChoice> {
  const { rankings: own = [], files: paths = [], listed, ks, brief, minimal, keep } = settings;
  if (minimal && keep) throw badSetting('keep', '`minimal` searches for heads to ablate, so it cannot go with `keep`.');
  // Listed heads are taken as they are, and so are the controls for them.
  const byGroup =
    (settings.engine.byGroup && shape.kvHeads < shape.heads && own.length + paths.length > 0) || undefined;
  if (minimal && byGroup)
    throw badSetting(
      'minimal',
      `\`minimal\` searches single heads, and ${settings.engine.name} goes by KV groups. Use another \`mode\`.`,
    );
  const [total, units] = byGroup ? [shape.layers * shape.kvHeads, 'KV groups'] : [shape.layers * shape.heads, 'heads'];
  const sizeOf = ({ heads, groups }: Source): number => (groups ?? heads)?.length ?? total;
  const files: HeadChoice['files'] = [];
  const sources: Source[] = unique(own).map((name) => ({ name }));
  const names = [...known];
  for (const path of paths) {
    const file = await readHeadFile(path);
    const wanted = typeof file.meta.scorer === 'string' ? file.meta.scorer : parse(path).name;
    const name = freeName(wanted, (taken) => names.includes(taken) || RESERVED_NAMES.includes(taken));
    files.push({ name, path, file });
    names.push(name);
    const scores = queryHeadsOf(file, shape, path);
    sources.push({
      name,
      heads: rankHeads(scores).map(({ layer, head }) => ({ layer, head })),
      groups: byGroup && rankGroups(scores, shape),
    });
  }
  const unknown = [...own, ...(settings.consensus?.rankings ?? [])].find((name) => !names.includes(name));
  if (unknown)
    throw badSetting(
      'ablate',
      `The study has no ranking "${unknown}" to ablate. It has ${names.join(', ') || 'none'}.`,
    );

  const tooLarge = shrinkToFit
    ? unique([...(ks ?? []), ...(settings.consensus?.ks ?? [])]).filter((k) => k > total)
    : [];
  const notes =
    tooLarge.length > 0 ? [`The model has ${total} ${units}, so k = ${tooLarge.join(', ')} is left out.`] : [];
  notes.push(...files.flatMap(({ file }) => file.note ?? []));
  const asked = (list: number[]): number[] => ascending(list).filter((k) => !tooLarge.includes(k));
  /** Defaults shrink to fit a small model; values that the user gave never do. */
  const ksFor = (available: number, briefly?: number[]): number[] => {
    if (ks) return asked(ks);
    const possible = OPTIONS.k.default.filter((k) => k <= available);
    const few = possible.filter((k) => !brief || !briefly || briefly.includes(k));
    return few.length > 0 ? few : possible;
  };
  const rankings = sources.map((source, index) => ({
    ...source,
    ks: ksFor(sizeOf(source), index > 0 ? BRIEF_KS.others : undefined),
  }));
  if (listed) {
    assertHeadsExist(listed, shape, '`head`');
    const heads = uniqueBy(listed, formatHead);
    rankings.push({ name: 'listed', heads, ks: [heads.length] });
  }
  const [first] = rankings;
  if (!first)
    throw badSetting(
      'heads',
      'There are no heads to ablate. Name a file with `heads`, or heads with `head: 12-3,14-0`.',
    );

  const ranked = sizeOf(first);
  const ranksAll = first.name !== 'listed' && ranked === total;
  const controls = {
    kinds: unique(settings.controls ?? CONTROLS.filter((kind) => !CONTROL_RULES[kind].needsEveryHead || ranksAll)),
    ks: first.name === 'listed' ? first.ks : ksFor(ranked, BRIEF_KS.controls),
    seeds: range(seed, seed + (settings.controlSeeds ?? OPTIONS.controlSeeds.default)),
  };
  const consensus = settings.consensus && { ...settings.consensus, ks: asked(settings.consensus.ks) };
  const among = minimal ? Math.min(ranked, ks ? largest(ks) : MINIMAL_AMONG) : undefined;
  const tooMany = minimal ? undefined : rankings.find((ranking) => largest(ranking.ks) > sizeOf(ranking));
  if (tooMany) {
    const { name, ks } = tooMany;
    const problem = `k = ${largest(ks)} is more than the ${sizeOf(tooMany)} ${units} that "${name}" ranks.`;
    throw badSetting('k', `${problem} Use a smaller \`k\`.`);
  }
  const unfit = controls.kinds.find((kind) => CONTROL_RULES[kind].needsEveryHead && ranked < total);
  if (unfit)
    throw badSetting('control', `The ${unfit} control needs a score for every head. Leave it out of \`control\`.`);
  return { files, notes, rankings, consensus, controls, keep, byGroup, among };
}
