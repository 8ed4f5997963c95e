// Commands add up. Rows on the same prompts under the same ablation join one sweep, where they are paired. An earlier
// evaluation of anything else stays as a further experiment, unless the command has brought it up to date.

import { testRows } from '@locos/analysis/internal';
import { type AblationRow, type EvaluationRecord, hashOf, type RowLabels, rankHeads } from '@locos/core';
import { experimentsOf, mapValues, rowKey, uniqueBy } from '@locos/core/internal';
import { freeName } from '../manifest/free-name';
import type { AblationRecord } from '../manifest/manifest';
import type { Identity } from '../plugins/configure';
import type { AddedDetections } from './add-detections';
import { type EvaluationResults, orderOf } from './evaluation-files';
import { type ResultReader, unlessDamaged } from './read-results';

const ablationOf = ({ settings }: EvaluationRecord): AblationRecord | undefined =>
  settings.ablation as AblationRecord | undefined;

/** A plugin as the user named it, whatever its code now is. */
const asNamed = (plugin: unknown): unknown[] => [(plugin as Identity).name, (plugin as Identity).options];

function promptsAsked({ settings: { benchmark, ablation, ...rest } }: EvaluationRecord): string {
  return hashOf(asNamed(benchmark), rest);
}

function ablationAsked({ engine, calibration, keep, minimal }: AblationRecord): string {
  return hashOf(asNamed(engine), calibration.prompts, calibration.file, !!keep, !!minimal);
}

function ablationDone({ engine, calibration, keep, minimal }: AblationRecord): string {
  return hashOf(engine, calibration.data, !!keep, !!minimal);
}

function canPair({ record: a }: EvaluationResults, { record: b }: EvaluationResults): boolean {
  const [first, second] = [a, b].map(ablationOf);
  return a.fingerprint === b.fingerprint && (!first || !second || ablationDone(first) === ablationDone(second));
}

/** Whether the same options now give other prompts or another ablation, because a file or a plugin was edited. */
function isOutdated({ record: old }: EvaluationResults, { record: fresh }: EvaluationResults): boolean {
  if (promptsAsked(old) !== promptsAsked(fresh)) return false;
  if (old.fingerprint !== fresh.fingerprint) return true;
  const [was, is] = [old, fresh].map(ablationOf);
  return !!was && !!is && ablationAsked(was) === ablationAsked(is) && ablationDone(was) !== ablationDone(is);
}

function relabel(evaluation: EvaluationResults, change: (labels: RowLabels) => Partial<RowLabels>): EvaluationResults {
  const apply = <T extends RowLabels>(line: T): T => ({ ...line, ...change(line) });
  return { ...evaluation, rows: evaluation.rows.map(apply), generations: evaluation.generations.map(apply) };
}

/** Renames the rankings whose names stand for other heads in `orders`, and enters them there. */
function tellApart(
  evaluation: EvaluationResults,
  own: Record<string, string>,
  orders: Map<string, string>,
): EvaluationResults {
  const names = new Map<string, string>();
  const rankings = evaluation.record.rankings?.map((source) => {
    const name = freeName(source.name, (candidate) => (orders.get(candidate) ?? source.order) !== source.order);
    names.set(source.name, name);
    orders.set(name, source.order);
    return { ...source, name, isOwn: own[name] === source.order };
  });
  return relabel({ ...evaluation, record: { ...evaluation.record, rankings } }, ({ heads, controlOf }) => ({
    heads: names.get(heads) ?? heads,
    controlOf: controlOf && (names.get(controlOf) ?? controlOf),
  }));
}

/** The command's own rows come first, so that the report opens with what was asked last. */
function join(fresh: EvaluationResults, old: EvaluationResults): EvaluationResults {
  const taken = new Set(fresh.rows.map(rowKey));
  const isNew = (labels: RowLabels): boolean => !taken.has(rowKey({ ...labels, experiment: fresh.name }));

  const ablations = [fresh, old].flatMap(({ record }) =>
    [ablationOf(record) ?? [], record.earlierAblations ?? []].flat(),
  );
  const [ablation, ...earlier] = uniqueBy(ablations, hashOf);
  const rankings = [fresh, old].flatMap(({ record }) => record.rankings ?? []);
  const record: EvaluationRecord = {
    ...(ablationOf(fresh.record) || !ablation ? fresh : old).record,
    rankings: ablation ? uniqueBy(rankings, ({ name }) => name) : undefined,
    earlierAblations: earlier.length > 0 ? earlier : undefined,
  };
  const mode = (ablation as AblationRecord | undefined)?.engine.name ?? 'none';
  return {
    name: fresh.name,
    record,
    rows: [...fresh.rows, ...old.rows.filter(isNew)].map((row) => ({ ...row, mode })),
    generations: fresh.generations.concat(old.generations.filter(isNew)),
  };
}

async function readEvaluations(old: ResultReader): Promise<EvaluationResults[]> {
  const { rows, generations } = await old.evaluations();
  return experimentsOf(old.run).flatMap(({ name, evaluation: record }) => {
    const isOwn = ({ experiment }: RowLabels): boolean => experiment === name;
    return record ? { name, record, rows: rows.filter(isOwn), generations: generations.filter(isOwn) } : [];
  });
}

/** After what sets it apart from the main evaluation. */
function experimentName({ record, rows: [{ mode }] }: EvaluationResults, main: EvaluationResults): string {
  const name = record.benchmark !== main.record.benchmark ? record.benchmark : mode === 'none' ? 'unablated' : mode;
  return mode === main.rows[0].mode && record.benchmark === main.record.benchmark ? 'earlier' : name;
}

function withTests(evaluation: EvaluationResults): EvaluationResults {
  const { record, rows, generations } = relabel(evaluation, () => ({ experiment: evaluation.name }));
  const untested = rows.map(({ tests, ...row }) => row);
  return {
    name: evaluation.name,
    record,
    generations,
    rows: testRows(untested, generations, record.metric ?? 'accuracy'),
  };
}

/** Returns the folder's evaluations with their tests, the main one first, and whether they hold all of its old rows. */
export async function addEvaluations(
  fresh: EvaluationResults[],
  { scores, records, reclustered }: AddedDetections,
  old?: ResultReader,
): Promise<{ evaluations: EvaluationResults[]; keepsRows: boolean }> {
  const own = mapValues(scores, (heads) => orderOf(rankHeads(heads)));
  const before = old && (await unlessDamaged(readEvaluations(old)));
  const stillHolds = (evaluation: EvaluationResults): boolean => {
    const { name, record } = evaluation;
    const namesake = name === undefined ? undefined : fresh.find((other) => other.name === name);
    return (
      record.fingerprint !== undefined &&
      (record.rankings ?? []).every((source) => !source.isOwn || own[source.name] === source.order) &&
      !reclustered.includes(record.settings.data) &&
      !fresh.some((other) => isOutdated(evaluation, other)) &&
      (!namesake || canPair(evaluation, namesake))
    );
  };
  const waiting = new Set(before?.filter(stillHolds));

  const partners = new Map<EvaluationResults, EvaluationResults>();
  for (const isPartner of [
    (a: EvaluationResults, b: EvaluationResults) => a.name === b.name && canPair(a, b),
    canPair,
  ]) {
    for (const evaluation of fresh.filter((one) => !partners.has(one))) {
      const partner = [...waiting].find((other) => isPartner(evaluation, other));
      if (partner && waiting.delete(partner)) partners.set(evaluation, partner);
    }
  }
  const joined = fresh.map((evaluation) => {
    const orders = new Map(Object.entries(own));
    const partner = partners.get(evaluation);
    const earlier = partner && tellApart(partner, own, orders);
    const named = tellApart(evaluation, own, orders);
    return earlier ? join(named, earlier) : named;
  });

  const main = fresh.find(({ name }) => name === undefined);
  const names = new Set([...fresh, ...waiting].map(({ name }) => name).concat([...records.keys()]));
  const others = [...waiting].map((evaluation) => {
    const moves = main && evaluation.name === undefined;
    const name = moves ? freeName(experimentName(evaluation, main), (taken) => names.has(taken)) : evaluation.name;
    return { ...tellApart(evaluation, own, new Map(Object.entries(own))), name };
  });

  const evaluations = [...joined, ...others].sort((a, b) => Number(!!a.name) - Number(!!b.name)).map(withTests);
  const resultOf = ({ ablated, metrics }: AblationRow): string => hashOf(ablated, metrics);
  const results = new Set(evaluations.flatMap(({ rows }) => rows.map(resultOf)));
  const isCarried = (evaluation: EvaluationResults): boolean =>
    (waiting.has(evaluation) || [...partners.values()].includes(evaluation)) &&
    evaluation.rows.every((row) => results.has(resultOf(row)));
  return { evaluations, keepsRows: !!before?.every(isCarried) };
}
