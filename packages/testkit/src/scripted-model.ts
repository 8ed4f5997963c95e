import {
  ALL_SITES,
  allHeads,
  createReading,
  defineModelAdapter,
  formatHead,
  type GradientTap,
  type Head,
  type Intervention,
  isGradientTap,
  type Model,
  type ModelAdapter,
  type ModelShape,
  type Outcome,
  type Reading,
  type Request,
  range,
  reduceKeys,
  type Step,
  spansContain,
  type Tap,
} from '@locos/core';
import { wordTokenizer } from './word-tokenizer';

export interface Script {
  /** The one head that retrieves. */
  head: Head;
  /** It attends to the word before this one, and the model says that word. */
  cue: string;
}

const SHAPE: ModelShape = {
  layers: 3,
  heads: 4,
  kvHeads: 4,
  headDim: 1,
  hidden: 1,
  vocabulary: 100_000,
  context: 4096,
  windows: [null, null, null],
};
/** The logit of the token that the head writes; every other logit is 0. */
const CONFIDENCE = 20;
const NOTHING = -1;
/** The planted head's value at each site of a gradient. A key's are at the key that it reads. */
const SLOPES = {
  qGradient: 1,
  zGradient: 2,
  residGradient: 3,
  patternGradient: 4,
  keyEffect: CONFIDENCE,
  effect: CONFIDENCE,
};

/**
 * A model with no runtime, whose right scores can be worked out by hand. Every vector is one number: the planted
 * head's query is 1 and its output is the id of the token that it reads; other heads attend evenly and write
 * nothing. With any other query the planted head reads nothing too. Unless forced, the model says one word.
 * It has no MLPs or norms, and their taps read 1. Only the planted head has gradients, at the positions that a target names.
 */
export function scriptedModel({ head: planted, cue }: Script): Model {
  const tokenizer = wordTokenizer();

  function outcomeOf({ tokens, continuation, interventions = [], logits = [] }: Request, index: number): Outcome {
    const isPlanted = (head: Head): boolean => formatHead(head) === formatHead(planted);
    const cueAt = tokens.findIndex((token) => tokenizer.decode([token]).trim() === cue);

    const changesOf = ({ layer, head }: Head, position: number): Intervention[] =>
      interventions.filter(
        (change) => change.layer === layer && change.heads.includes(head) && change.from <= position,
      );
    const sees = (head: Head, position: number, key: number): boolean =>
      !changesOf(head, position).some((change) => change.site === 'scores' && spansContain([change.block], key));

    function changed(site: 'q' | 'z', head: Head, position: number): number | undefined {
      const change = changesOf(head, position).findLast((candidate) => candidate.site === site);
      if (!change || change.site === 'scores') return undefined;
      const { put, heads, from } = change;
      return 'vector' in put
        ? put.vector[heads.indexOf(head.head)]
        : put.recording[(position - from) * heads.length + heads.indexOf(head.head)];
    }
    const query = (head: Head, position: number): number =>
      changed('q', head, position) ?? Number(isPlanted(head) && position >= cueAt);
    const source = (head: Head, position: number): number =>
      isPlanted(head) && cueAt > 0 && query(head, position) === 1 && sees(head, position, cueAt - 1)
        ? cueAt - 1
        : NOTHING;
    const output = (head: Head, position: number): number =>
      changed('z', head, position) ?? tokens[source(head, position)] ?? NOTHING;

    function stepAt(position: number, token: number): Step {
      const written = output(planted, position);
      const logit = (id: number): number => (id === written ? CONFIDENCE : 0);
      const total = written === NOTHING ? SHAPE.vocabulary : SHAPE.vocabulary - 1 + Math.exp(CONFIDENCE);
      return { position, token, logProb: logit(token) - Math.log(total), logits: logits.map(logit) };
    }

    function readGradient(tap: GradientTap, reading: Reading): Reading {
      const predicting = tap.target.kind === 'logProb' ? tap.target.steps : [tap.target];
      const slope = SLOPES[tap.site] / (tap.mean ? tap.positions.length : 1);
      const own = formatHead({ layer: planted.layer, head: reading.shape.heads > 1 ? planted.head : 0 });
      for (const [step, position] of tap.positions.entries()) {
        const from = predicting.some((one) => one.position === position) ? source(planted, position) : NOTHING;
        const counts = from !== NOTHING && (tap.site !== 'effect' || spansContain(tap.hide, from));
        for (const head of allHeads(reading.shape)) {
          const value = counts && formatHead(head) === own ? slope : 0;
          const at = reading.offset(tap.mean ? 0 : step, head);
          const earlier = reading.values.slice(at, at + reading.shape.width);
          if ('keys' in tap)
            reduceKeys(new Float32Array(position + 1).with(from, value), [0, position + 1], tap.keys, reading, at);
          else reading.values[at] = value;
          for (const [index, sum] of earlier.entries()) reading.values[at + index] += sum;
        }
      }
      return reading;
    }

    function read(tap: Tap): Reading {
      const reading = createReading(tap, SHAPE);
      if (isGradientTap(tap)) return readGradient(tap, reading);
      for (const [step, position] of tap.positions.entries()) {
        for (const head of allHeads(reading.shape)) {
          if ('keys' in tap) {
            const from = source(head, position);
            const attended = new Set(
              from === NOTHING ? range(0, position + 1).filter((key) => sees(head, position, key)) : [from],
            );
            const weight = (key: number): number => Number(attended.has(key)) / attended.size;
            const writes = (key: number): number =>
              tap.site === 'pattern'
                ? 1
                : CONFIDENCE * Number(key === from && tokens[key] === tap.directions[step][head.layer][0]);
            const row = Float32Array.from(range(0, position + 1), (key) => weight(key) * writes(key));
            reduceKeys(row, [0, position + 1], tap.keys, reading, reading.offset(step, head));
          } else {
            const resid = head.layer >= planted.layer ? output(planted, position) : NOTHING;
            const token = tokens[position] ?? NOTHING;
            const value = {
              q: query(head, position),
              k: -token,
              v: token,
              z: output(head, position),
              resid,
              mlpOut: 1,
              normScale: 1,
            }[tap.site];
            const at = reading.offset(tap.mean ? 0 : step, head);
            for (const index of range(at, at + reading.shape.width))
              reading.values[index] += value / (tap.mean ? tap.positions.length : 1);
          }
        }
      }
      return reading;
    }

    const last = tokens.length - 1;
    const said = continuation ? [output(planted, last)].filter((token) => token !== NOTHING) : [];
    const steps = (continuation?.kind === 'forced' ? continuation.tokens : said).map((token, step) =>
      stepAt(last + step, token),
    );
    return {
      index,
      steps,
      text: tokenizer.decode(steps.map(({ token }) => token)),
      read: async (taps) => taps.map(read),
    };
  }

  return {
    name: 'scripted',
    sites: ALL_SITES,
    shape: SHAPE,
    tokenizer,
    fingerprints: {
      weights: `${formatHead(planted)} ${cue}`,
      config: 'scripted',
      tokenizer: 'words',
      template: 'none',
      engine: 'scripted',
    },
    device: 'cpu',
    precision: 'fp32',
    estimate: { bytes: 0, secondsPerToken: 1e-6 },
    // Last first, since nothing may rely on the order of outcomes.
    async *run(requests, options) {
      options?.signal?.throwIfAborted();
      yield* requests.map(outcomeOf).reverse();
    },
    unembed: (token) => Float32Array.of(token),
    normGains: { afterAttention: [], final: Float32Array.of(1) },
    close: async () => {},
  };
}

/** Serves one model, whatever name is asked for. */
export function scriptedAdapter(model: Model): ModelAdapter {
  return defineModelAdapter({
    name: 'scripted',
    description: 'A model with one planted retrieval head, for tests',
    open: async () => ({ ...model, load: async () => model }),
  });
}
