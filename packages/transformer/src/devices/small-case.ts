// The case that a device must get right at start-up: prefill over several blocks, decoding, interventions, every tap and a backward pass.
import {
  ACTIVATION_SITES,
  ALL_SITES,
  type Intervention,
  mapOutcomes,
  type Outcome,
  positionsOf,
  type Request,
  range,
  shuffled,
  type Tap,
  type Tokenizer,
} from '@locos/core';
import type { Backend } from '../backend/contract';
import type { Architecture } from '../checkpoint/architecture';
import type { Weights } from '../checkpoint/weights';
import { planMemory } from '../model/memory-plan';
import { buildNetwork } from '../network/network';
import { Scheduler } from '../scheduler/scheduler';
import { noise } from './miniature';

const PROMPT = 150;
const OUTPUT = 3;
const CHANGES_FROM = 128;
const GRADIENT_ROWS = 24;
const LIMITS = { blockSize: 64, passRows: 128 };

/** Values that are compared as one vector. */
export interface Observation {
  what: string;
  values: ArrayLike<number>;
}

function requestsFor({ heads, headDim, vocabulary }: Architecture): Request[] {
  const tokens = shuffled(range(0, PROMPT), 'small case').map((value) => value % vocabulary);
  const change = { heads: [heads - 1], from: CHANGES_FROM };
  const put = { vector: noise('replacement', headDim) };
  const changes: Intervention[] = [
    { ...change, layer: 0, site: 'q', put },
    { ...change, layer: 1, site: 'scores', block: [60, 120] },
    { ...change, heads: [0], layer: 1, site: 'z', put },
  ];
  return [[], changes].map((interventions) => ({
    tokens,
    interventions,
    continuation: { kind: 'greedy', maxTokens: OUTPUT, stop: 'turn' },
    logits: range(0, vocabulary),
    watch: { sites: ALL_SITES, from: 0 },
  }));
}

/** Named taps, row by row, so that an error in a few positions or in small values cannot hide among the others. */
async function rowsOf(read: Outcome['read'], taps: [string, Tap][]): Promise<Observation[]> {
  const readings = await read(taps.map(([, tap]) => tap));
  return readings.flatMap(({ shape, values }, index) => {
    const width = shape.heads * shape.width;
    return range(0, values.length / width).map((row) => ({
      what: taps[index][0],
      values: values.subarray(row * width, (row + 1) * width),
    }));
  });
}

async function observe({ layers, hidden }: Architecture, { steps, read }: Outcome): Promise<Observation[]> {
  const all = range(0, PROMPT + steps.length - 1);
  const positions = [100, ...positionsOf(steps)];
  const directions = positions.map((position) =>
    range(0, layers).map((layer) => noise(`${position} ${layer}`, hidden)),
  );
  const late = {
    positions: range(PROMPT - GRADIENT_ROWS, PROMPT),
    target: { kind: 'logProb', steps: steps.map((step) => ({ ...step, token: 0 })) },
  } as const;
  const taps: [string, Tap][] = [
    ...ACTIVATION_SITES.map((site): [string, Tap] => [`the site ${site}`, { site, positions: all }]),
    ['mean queries', { site: 'q', positions: all, mean: true }],
    ['attention weights', { site: 'pattern', positions, keys: { kind: 'whole' } }],
    ['the top attention weights', { site: 'pattern', positions, keys: { kind: 'top', count: 8 } }],
    ['sums of attention', { site: 'pattern', positions, keys: { kind: 'sum', groups: [[[0, 90]], [[90, 140]]] } }],
    ['contributions', { site: 'contribution', positions, keys: { kind: 'whole' }, directions }],
    ...(['qGradient', 'zGradient', 'residGradient'] as const).map((site): [string, Tap] => [
      `the site ${site}`,
      { ...late, site, mean: true },
    ]),
    ...(['patternGradient', 'keyEffect'] as const).map((site): [string, Tap] => [
      `the site ${site}`,
      { ...late, site, mean: true, keys: { kind: 'whole' } },
    ]),
  ];
  const [effects] = await read([{ ...late, site: 'effect', hide: [[20, 110]], share: 0.5 }]);
  return [
    ...(await rowsOf(read, taps)),
    { what: 'effects', values: effects.values },
    ...steps.map(({ logits }) => ({ what: 'logits', values: logits })),
    { what: 'log-probabilities', values: steps.map(({ logProb }) => logProb) },
  ];
}

export async function runSmallCase(
  architecture: Architecture,
  weights: Weights,
  backend: Backend,
): Promise<Observation[]> {
  // A backend that can stream weights is tried in both ways.
  const residency = { layers: backend.traits.streaming ? 1 : architecture.layers, unembedding: true };
  const { limits } = planMemory(architecture, { longestSequence: PROMPT + OUTPUT }, backend, Number.MAX_SAFE_INTEGER);
  const rules = { endTokens: new Set<number>(), tokenizer: { decode: () => '' } as unknown as Tokenizer };
  const scheduler = new Scheduler(buildNetwork(architecture, weights, backend, residency), rules, {
    ...limits,
    ...LIMITS,
  });
  const requests = requestsFor(architecture);
  // Where nothing reads the heads' outputs, a backend may hold them in another way.
  const plain: Request = { tokens: requests[0].tokens, watch: { sites: ['resid'], from: 0 } };
  const stream: Tap = { site: 'resid', positions: range(0, PROMPT) };
  return [
    ...(await mapOutcomes(scheduler, requests, (outcome) => observe(architecture, outcome))),
    ...(await mapOutcomes(scheduler, [plain], ({ read }) => rowsOf(read, [['a plain pass', stream]]))),
  ].flat();
}
