// A layer's mixture of experts. Rows are sorted to their experts here, and each expert runs as a subgraph of its own. A row's
// experts are added up in the order of its own choices, so its bits do not depend on the other rows.
import { range, sum } from '@locos/core';
import { concatRows } from '@locos/core/internal';
import type { Backend, DeviceArray } from '../backend/contract';
import type { Experts } from '../checkpoint/families/family';
import type { Differentiable, Reverse, Tape } from './reverse';

/** The subgraphs of the part of a layer that follows attention. */
export interface ExpertParts<In extends string, Out extends string> {
  /** Gives the stream, the experts' input and the router's logits. */
  before: Differentiable<In, 'attended' | 'x' | 'scores'>;
  experts: Differentiable<'x', 'y'>[];
  /** Takes `attended`, and for each row's nth choice the expert's output `yN` and its share `shareN`. */
  after: Differentiable<string, Out>;
}

/** One row's experts, the best first, and the share of every expert. */
interface Route {
  chosen: number[];
  shares: Float32Array;
}

function routeOf(scores: Float32Array, { active, renormalised }: Experts): Route {
  const chosen: number[] = [];
  while (chosen.length < active) {
    let best = -1;
    for (let expert = 0; expert < scores.length; expert++)
      if ((best < 0 || scores[expert] > scores[best]) && !chosen.includes(expert)) best = expert;
    chosen.push(best);
  }
  const weights = scores.map((score, expert) =>
    renormalised && !chosen.includes(expert) ? 0 : Math.exp(score - scores[chosen[0]]),
  );
  const total = weights.reduce((a, b) => a + b);
  return { chosen, shares: weights.map((weight) => weight / total) };
}

/** The gradient at a row's scores, from that at the share of each of its choices. */
function scoresBack({ chosen, shares }: Route, slopes: number[]): Float32Array {
  const mean = sum(chosen.map((expert, choice) => shares[expert] * slopes[choice]));
  return shares.map((share, expert) => share * ((slopes[chosen.indexOf(expert)] ?? 0) - mean));
}

export function withExperts<In extends string, Out extends string>(
  { before, experts, after }: ExpertParts<In, Out>,
  settings: Experts,
  { memory, free }: Backend,
  reverse: Reverse,
  width: number,
): Differentiable<In, Out> {
  const choices = range(0, settings.active);
  const rowOf = (rows: DeviceArray, row: number): DeviceArray => rows.subarray(row * width, (row + 1) * width);

  /** Values in scratch, so that they last as long as the rest of the layer's. The sum of one row is its copy. */
  function inScratch(values: Float32Array): DeviceArray {
    const uploaded = memory.upload(values);
    const copy = memory.sumRows([uploaded], values.length);
    free?.([uploaded]);
    return copy;
  }

  async function route(logits: DeviceArray): Promise<Route[]> {
    const scores = await memory.download(logits);
    return range(0, scores.length / settings.count).map((row) =>
      routeOf(scores.subarray(row * settings.count, (row + 1) * settings.count), settings),
    );
  }

  /** Gives each expert the rows that chose it. `inputs` and the result have an array for each choice. */
  async function dispatch(
    routes: Route[],
    inputs: DeviceArray[],
    run: (expert: number, rows: DeviceArray) => Promise<DeviceArray>,
  ): Promise<DeviceArray[]> {
    const byExpert = experts.map((): DeviceArray[] => []);
    const places = routes.map(({ chosen }, row) =>
      chosen.map((expert, choice) => byExpert[expert].push(rowOf(inputs[choice], row)) - 1),
    );
    const outputs: DeviceArray[] = [];
    for (const [expert, rows] of byExpert.entries())
      if (rows.length > 0) outputs[expert] = await run(expert, memory.concat(rows));
    return choices.map((choice) =>
      memory.concat(routes.map(({ chosen }, row) => rowOf(outputs[chosen[choice]], places[row][choice]))),
    );
  }

  async function inputsOfAfter(
    { attended, x }: Record<'attended' | 'x', DeviceArray>,
    routes: Route[],
    run: Parameters<typeof dispatch>[2],
  ): Promise<Record<string, DeviceArray>> {
    const outputs = await dispatch(
      routes,
      choices.map(() => x),
      run,
    );
    const inputs: Record<string, DeviceArray> = { attended };
    for (const choice of choices) {
      inputs[`y${choice}`] = outputs[choice];
      inputs[`share${choice}`] = inScratch(Float32Array.from(routes, ({ chosen, shares }) => shares[chosen[choice]]));
    }
    return inputs;
  }

  const record: Differentiable<In, Out>['record'] = async (inputs) => {
    const first = await before.record(inputs);
    const routes = await route(first.outputs.scores);
    const tapes = new Map<number, Tape<'x', 'y'>>();
    const last = await after.record(
      await inputsOfAfter(first.outputs, routes, async (expert, x) => {
        const tape = await experts[expert].record({ x });
        tapes.set(expert, tape);
        return tape.outputs.y;
      }),
    );
    const back: Tape<In, Out>['back'] = async (given) => {
      const gradients = await last.back(given);
      const byChoice = await dispatch(
        routes,
        choices.map((choice) => gradients[`y${choice}`]),
        async (expert, y) => (await (tapes.get(expert) as Tape<'x', 'y'>).back({ y })).x,
      );
      let x: DeviceArray | undefined;
      for (const part of byChoice) x = await reverse.add(x, part, width);
      const slopes = await memory.download(memory.concat(choices.map((choice) => gradients[`share${choice}`])));
      const scores = routes.map((one, row) =>
        scoresBack(
          one,
          choices.map((choice) => slopes[choice * routes.length + row]),
        ),
      );
      return first.back({ attended: gradients.attended, x, scores: inScratch(concatRows(scores)) });
    };
    return { outputs: last.outputs, kept: [first, ...tapes.values(), last].flatMap(({ kept }) => kept), back };
  };

  async function plain(inputs: Record<In, DeviceArray>, unwanted?: Out[]): Promise<Record<Out, DeviceArray>> {
    const first = await before(inputs);
    const run = async (expert: number, x: DeviceArray): Promise<DeviceArray> => (await experts[expert]({ x })).y;
    return after(await inputsOfAfter(first, await route(first.scores), run), unwanted);
  }
  return Object.assign(plain, { record });
}
