import { type Intervention, sum } from '@locos/core';
import type { BlockRange } from '../backend/contract';
import type { Lasting } from '../backend/pool';
import { cachesFor, costOf, forksOf, signatureOf } from './interventions';
import { endOf, NO_NEEDS, partsOf, type Segment } from './segment';
import type { Sequence } from './sequence';
import type { Job, TrieNode } from './token-trie';

/** The interventions that touch a position before `end`. */
export function reaching({ request }: Job, end: number): Intervention[] {
  return (request.interventions ?? []).filter(({ from }) => from < end);
}

/** Tokens that many requests start with, their trie nodes, and the store that holds the nodes' cache. */
export interface PrefixCache {
  tokens: readonly number[];
  nodes: TrieNode[];
  store: SegmentStore;
}

/** The segments in memory: for each trie node, one for each condition. */
export class SegmentStore {
  private readonly segments = new Map<TrieNode, Map<string, Segment>>();

  constructor(private readonly layers: number) {}

  /** The cache rows held, once every segment is computed. A layer's block that segments share counts once. */
  get rows(): number {
    const blocksOf = (variants: Map<string, Segment>): number =>
      new Set([...variants.values()].flatMap(({ cache }) => cache[cache.length - 1].blocks)).size;
    return sum([...this.segments].map(([{ tokens }, variants]) => tokens.length * blocksOf(variants))) / this.layers;
  }

  /** The segments along a job's path. Those that are new, and so still to be computed, are also added to `created`. */
  claim(job: Job, created: Segment[]): Segment[] {
    const earlier: BlockRange[] = [];
    return job.path.map(({ node, end }) => {
      const interventions = reaching(job, end);
      const variants = this.segments.getOrInsertComputed(node, () => new Map<string, Segment>());
      const segment = variants.getOrInsertComputed(signatureOf(interventions), () => {
        const cache = [...earlier, { blocks: [], start: node.start, end: endOf(node) }];
        created.push({ chunk: node, interventions, cache, capacity: node.tokens.length, watched: {} });
        return created[created.length - 1];
      });
      const own = segment.cache[segment.cache.length - 1];
      earlier.push(end === own.end ? own : { ...own, end });
      return segment;
    });
  }

  parts(): Lasting[] {
    return partsOf([...this.segments.values()].flatMap((variants) => [...variants.values()]));
  }

  /** Takes in the prompt of a sequence that had no intervention, as the nodes of a prefix. */
  adopt({ cache, segments }: Sequence, prompt: readonly number[]): TrieNode[] {
    const ranges = cache.filter(({ start }) => start < prompt.length);
    return ranges.map(({ start, end }, index) => {
      const node = { start, tokens: prompt.slice(start, end), needs: NO_NEEDS, inPrefix: true };
      this.segments.set(node, new Map([['', segments[index]]]));
      return node;
    });
  }

  /** The segments that claiming these jobs would create. */
  private missing(jobs: Job[]): [TrieNode, Set<string>][] {
    const missing = new Map<TrieNode, Set<string>>();
    for (const job of jobs) {
      for (const { node, end } of job.path) {
        const signature = signatureOf(reaching(job, end));
        if (!this.segments.get(node)?.has(signature)) missing.getOrInsertComputed(node, () => new Set()).add(signature);
      }
    }
    return [...missing];
  }

  rowsToCompute(jobs: Job[]): number {
    const costs = this.missing(jobs).flatMap(([{ tokens }, signatures]) =>
      Array.from(signatures, (signature) => tokens.length * costOf(signature, this.layers)),
    );
    return sum(costs);
  }

  /** How many cache rows these jobs would add, if they ran together. */
  rowsMissing(jobs: Job[]): number {
    return sum(
      this.missing(jobs).map(([{ tokens }, signatures]) => tokens.length * cachesFor(forksOf(signatures), this.layers)),
    );
  }

  keepOnly(wanted: (node: TrieNode, signature: string) => boolean): void {
    for (const [node, variants] of this.segments) {
      for (const signature of variants.keys()) if (!wanted(node, signature)) variants.delete(signature);
      if (variants.size === 0) this.segments.delete(node);
    }
  }
}
