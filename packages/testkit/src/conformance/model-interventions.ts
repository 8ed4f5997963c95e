import {
  allHeads,
  BASIC_SITES,
  type Head,
  type Intervention,
  type Model,
  mapOutcomes,
  type Reading,
  type Replacement,
  type Request,
  range,
  type Site,
  visibleKeys,
} from '@locos/core';
import { rowOf, tapOn } from './model-taps';
import { areClose, isClose, must } from './rules';

/** More than rounding moves a result, and less than a change to every head does. */
const LEAST_CHANGE = 1e-5;

/** What a request showed: each site at the prompt's last two positions, and the log-probability of a forced token. */
interface Seen {
  readings: Record<Site, Reading>;
  logProb: number;
}

/** A model and a prompt, on which to change the last position in every layer. */
interface Setup {
  model: Model;
  last: number;
  /** Runs the change beside a plain request, and checks what holds for every site. */
  run(site: Intervention['site'], change: (layer: number) => Intervention): Promise<Seen>;
}

/** Replaces each head of each layer, listed in reverse, with the value that `valueFor` gives it. */
function replacing(
  { model: { shape }, last, run }: Setup,
  site: Replacement['site'],
  form: 'vector' | 'recording',
  valueFor: (head: Head) => number,
): Promise<Seen> {
  const heads = range(0, shape.heads).reverse();
  return run(site, (layer) => {
    const values = Float32Array.from(heads.flatMap((head) => Array(shape.headDim).fill(valueFor({ layer, head }))));
    return { site, layer, heads, from: last, put: form === 'vector' ? { vector: values } : { recording: values } };
  });
}

async function checkReadBack(setup: Setup, site: Replacement['site'], what: string): Promise<void> {
  const valueFor = ({ layer, head }: Head): number => 0.25 + layer / 8 + head / 128;
  for (const form of ['vector', 'recording'] as const) {
    const { readings } = await replacing(setup, site, form, valueFor);
    must(
      allHeads(setup.model.shape).every((head) =>
        rowOf(readings[site], 1, head).every((value) => isClose(value, valueFor(head))),
      ),
      `replace a head's ${what} with a ${form} when an intervention at "${site}" says so`,
    );
  }
}

/** The type makes a new site bring its check. */
const CHECKS: Record<Intervention['site'], (setup: Setup) => Promise<void>> = {
  async q(setup) {
    await checkReadBack(setup, 'q', 'query');
    const { shape } = setup.model;
    const { readings } = await replacing(setup, 'q', 'vector', () => 0);
    const isEven = (head: Head): boolean => {
      const [first, end] = visibleKeys(shape, head.layer, setup.last);
      const weights = rowOf(readings.pattern, 1, head).slice(first);
      return weights.every((weight) => isClose(weight, 1 / (end - first)));
    };
    must(allHeads(shape).every(isEven), 'attend evenly from a query that an intervention at "q" has made 0');
  },
  z: (setup) => checkReadBack(setup, 'z', 'output'),
  async scores({ model: { shape }, last, run }) {
    const heads = range(0, shape.heads);
    const { readings } = await run('scores', (layer) => ({
      site: 'scores',
      layer,
      heads,
      from: last,
      block: [0, last],
    }));
    const hides = (site: Site): boolean =>
      allHeads(shape).every((head) => areClose(rowOf(readings[site], 1, head).slice(0, last), Array(last).fill(0)));
    must(hides('pattern') && hides('contribution'), 'hide the keys that an intervention at "scores" blocks');
  },
};

/** Each site of intervention acts on the taps and the output, from its position on, and in its own request alone. */
export async function checkInterventions(model: Model, tokens: number[]): Promise<void> {
  const last = tokens.length - 1;
  const plain: Request = {
    tokens,
    continuation: { kind: 'forced', tokens: [tokens[0]] },
    watch: { sites: BASIC_SITES, from: last - 1 },
  };
  const taps = BASIC_SITES.map((site) => tapOn(model, site, [last - 1, last], tokens[0]));
  const see = (...requests: Request[]): Promise<Seen[]> =>
    mapOutcomes(model, requests, async ({ steps, read }) => {
      const entries = (await read(taps)).map((reading, index) => [BASIC_SITES[index], reading]);
      return { readings: Object.fromEntries(entries), logProb: steps[0].logProb };
    });
  const stepOf = ({ readings }: Seen, site: Site, step: number): Float32Array => {
    const { values } = readings[site];
    return values.subarray((step * values.length) / 2, ((step + 1) * values.length) / 2);
  };
  const [alone] = await see(plain);
  const isAsAlone = (seen: Seen, site: Site, step: number, tolerance?: number): boolean =>
    areClose(stepOf(seen, site, step), stepOf(alone, site, step), tolerance);

  const run: Setup['run'] = async (site, change) => {
    const [changed, beside] = await see({ ...plain, interventions: range(0, model.shape.layers).map(change) }, plain);
    must(
      !isClose(changed.logProb, alone.logProb, LEAST_CHANGE),
      `let an intervention at "${site}" change the output's probability`,
    );
    for (const later of ['z', 'resid'] as const)
      must(!isAsAlone(changed, later, 1, LEAST_CHANGE), `let an intervention at "${site}" change the tap "${later}"`);
    must(
      BASIC_SITES.every((tapped) => isAsAlone(changed, tapped, 0)),
      `leave the positions before an intervention at "${site}" as they are`,
    );
    must(
      isClose(beside.logProb, alone.logProb) && BASIC_SITES.every((tapped) => isAsAlone(beside, tapped, 1)),
      'keep an intervention to its own request',
    );
    return changed;
  };
  for (const check of Object.values(CHECKS)) await check({ model, last, run });
}
