import type { StreamingOptions } from '@locos/ablation';
import { allHeads, type CacheSaving, formatHead, type StudyResults } from '@locos/core';
import { rankGroups } from '@locos/core/internal';
import { exportHeads, queryHeadsOf, readHeadFile } from '@locos/heads';
import { KV_GROUP } from '@locos/heads/internal';
import { type Destination, withStudyFolder } from '@locos/runner/internal';

export const PATTERN_FOLDER = 'pattern';

/** Writes the tested order of the KV groups for kvpress and DuoAttention. With no saving, it removes an earlier pattern. */
export async function writePattern(
  { run, scores }: StudyResults,
  saving: CacheSaving | undefined,
  streaming: StreamingOptions,
  destination: Destination,
): Promise<void> {
  const { shape, model, fingerprints } = run;
  const files = new Map<string, string | undefined>();
  if (saving) {
    const { ranking, ratio } = saving;
    const path = run.evaluation?.rankings?.find(({ name }) => name === ranking)?.file;
    const order = rankGroups(path ? queryHeadsOf(await readHeadFile(path), shape, path) : scores[ranking], shape);
    // Places in place of scores, since kvpress would break a tie in its own way.
    const places = new Map(order.map((group, place) => [formatHead(group), place]));
    const groups = allHeads({ layers: shape.layers, heads: shape.kvHeads }).map((group) => ({
      ...group,
      score: -(places.get(formatHead(group)) ?? places.size),
    }));
    const meta = { scorer: ranking, model, weights: fingerprints.weights, unit: KV_GROUP };
    const exported = exportHeads({ path: ranking, meta, scores: groups, shape }, 'duo-attention', '.', {
      tested: { ...streaming, ratio },
    });
    for (const [name, text] of exported.files) files.set(`${PATTERN_FOLDER}/${name}`, text);
  }
  await withStudyFolder(destination, async (folder) => {
    const stale = await folder.written(new RegExp(`^${PATTERN_FOLDER}/`));
    await folder.update(new Map([...stale.map((path) => [path, undefined] as const), ...files]));
  });
}
