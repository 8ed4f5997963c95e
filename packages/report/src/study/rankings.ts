import { type HeadScore, rankHeads, type StudyResults } from '@locos/core';
import { mainSweep } from './sweeps';

/** How many heads the words, the tables and the heatmaps single out. */
export const TOP = 10;

const orders = new WeakMap<readonly HeadScore[], HeadScore[]>();

/** Ranking hashes every head to break ties, and a report asks for the same order many times. */
export function ranked(scores: readonly HeadScore[]): HeadScore[] {
  return orders.getOrInsertComputed(scores, () => rankHeads(scores));
}

export function bestHeads(scores: readonly HeadScore[]): HeadScore[] {
  return ranked(scores)
    .slice(0, TOP)
    .filter(({ score }) => score > 0);
}

/** The rankings that have scores. The first is the one that the others are held against. */
export function rankingsOf(results: StudyResults): string[] {
  const names = Object.keys(results.scores);
  const lead = mainSweep(results)?.lead;
  return [...names.filter((name) => name === lead), ...names.filter((name) => name !== lead)];
}

export function scorerOf(ranking: string): string {
  return ranking.split('.')[0];
}
