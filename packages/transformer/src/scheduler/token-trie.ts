import { groupBy, type Request, SITES } from '@locos/core';
import { chunks, commonPrefixLength, compareTokens } from '@locos/core/internal';
import { outputLimit, proposedOutput } from './check-request';
import { signatureOf } from './interventions';
import { type Chunk, endOf, mergeNeeds, type Needs, NO_NEEDS, nameOf, type Sum, sumsWithin } from './segment';

export interface TrieNode extends Chunk {
  /** Whether it is part of the prefix, whose cache outlives the call. */
  inPrefix: boolean;
}

/** A request with its path through the trie. */
export interface Job {
  index: number;
  request: Request;
  /** The prompt, then as much of the forced or drafted output as is fed back. */
  fed: readonly number[];
  needs: Needs;
  /** The signature of the request's interventions. */
  condition: string;
  /** Each node with the position at which the job leaves it. Only a prefix's node is ever left early. */
  path: { node: TrieNode; end: number }[];
}

/** The nodes of a prefix. They depend on nothing but its tokens, so a kept prefix gives the same bits as a fresh one. */
export function cutPrefix(prefix: readonly number[], blockSize: number, sums: Sum[]): TrieNode[] {
  return chunks(prefix, blockSize).map((tokens, at) => ({
    start: at * blockSize,
    tokens,
    needs: { ...NO_NEEDS, sums: sumsWithin(sums, at * blockSize, (at + 1) * blockSize) },
    inPrefix: true,
  }));
}

const sumsOf = ({ means }: Request): Sum[] => means?.spans.map((span) => ({ site: means.site, span })) ?? [];

/** The sums that requests ask for within a prefix, which its nodes can then keep. */
export function sumsInPrefix(requests: readonly Request[], prefix: readonly number[]): Sum[] {
  return requests.flatMap((request) =>
    sumsOf(request).filter(({ span: [, end] }) => end <= commonPrefixLength(request.tokens, prefix)),
  );
}

/** Where a job leaves the prefix: where its tokens do, or before it needs more than the prefix's nodes keep. */
function baseOf(job: Job, prefix: readonly number[], nodes: TrieNode[]): number {
  const { logitsFrom, watchFrom, sums } = job.needs;
  let base = Math.min(commonPrefixLength(job.fed, prefix), logitsFrom, watchFrom, nextChange(job, 0));
  const keeps = (node: TrieNode, sum: Sum): boolean =>
    sumsWithin([sum], node.start, endOf(node)).every((part) => node.needs.sums.map(nameOf).includes(nameOf(part)));
  for (const sum of sums.toSorted((a, b) => b.span[1] - a.span[1])) {
    const [start, end] = sum.span;
    if (start < base && !(end <= base && nodes.every((node) => keeps(node, sum)))) base = start;
  }
  return base;
}

function createJob(request: Request, index: number): Job {
  const { tokens, watch, interventions = [] } = request;
  const limit = outputLimit(request);
  return {
    index,
    request,
    fed: limit > 1 ? tokens.concat(proposedOutput(request).slice(0, limit - 1)) : tokens,
    needs: {
      logitsFrom: limit > 0 ? tokens.length - 1 : Infinity,
      watchFrom: watch?.from ?? Infinity,
      sites: new Set(watch?.sites.flatMap((site) => SITES[site].keeps ?? [])),
      sums: sumsOf(request),
    },
    condition: signatureOf(interventions),
    path: [],
  };
}

/** The first position after `position` at which one of the job's interventions begins. */
export function nextChange({ request }: Job, position: number): number {
  return (request.interventions ?? []).reduce(
    (next, { from }) => (from > position ? Math.min(next, from) : next),
    Infinity,
  );
}

/** Extends the paths of `sorted` jobs, which agree up to `base`, by a radix trie of the rest of their tokens. */
function branch(sorted: Job[], base: number, blockSize: number): void {
  const pending = [{ jobs: sorted, start: base }];
  for (const { jobs, start } of pending) {
    const unfinished = jobs.filter(({ fed }) => fed.length > start);
    for (const group of groupBy(unfinished, ({ fed }) => fed[start])) {
      const [first, last] = [group[0].fed, group[group.length - 1].fed];
      const shared = Math.min(commonPrefixLength(first, last, start), start + blockSize);
      const end = group.reduce((cut, job) => Math.min(cut, nextChange(job, start)), shared);
      const needs = group.map((job) => job.needs).reduce(mergeNeeds);
      const sums = sumsWithin(needs.sums, start, end);
      const node = { start, tokens: first.slice(start, end), needs: { ...needs, sums }, inPrefix: false };
      for (const job of group) job.path.push({ node, end });
      pending.push({ jobs: group, start: end });
    }
  }
}

/** Returns the requests as jobs, in the order of a depth-first walk. */
export function planJobs(requests: readonly Request[], prefixNodes: TrieNode[], blockSize: number): Job[] {
  const prefix = prefixNodes.flatMap(({ tokens }) => tokens);
  const byBase = new Map<number, Job[]>();
  for (const job of requests.map(createJob)) {
    const base = baseOf(job, prefix, prefixNodes);
    job.path = prefixNodes
      .filter(({ start }) => start < base)
      .map((node) => ({ node, end: Math.min(base, endOf(node)) }));
    byBase.getOrInsertComputed(base, () => []).push(job);
  }
  return [...byBase]
    .sort(([a], [b]) => a - b)
    .flatMap(([base, jobs]) => {
      branch(
        jobs.sort((a, b) => compareTokens(a.fed, b.fed)),
        base,
        blockSize,
      );
      return jobs;
    });
}
