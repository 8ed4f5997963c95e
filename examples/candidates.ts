// Scores that try to beat LOCOS: `locos detect --plugin ./candidates.ts --scorer locos-rival,screened-patch`.
import {
  addInto,
  allHeads,
  defineScorer,
  type Head,
  type Intervention,
  largest,
  locos,
  locosNormed,
  mapHeads,
  mapOutcomes,
  type ObservingScorer,
  type Outcome,
  range,
  type Scorer,
  type ScoringContext,
} from 'locos';

const SURVIVORS = 32;

/** Another scorer, shown a changed trial. */
function variant(name: string, of: Scorer, change: (context: ScoringContext) => ScoringContext): Scorer {
  const { observe, terms, description } = of as ObservingScorer;
  return defineScorer({
    name,
    description,
    terms,
    observe: {
      taps: (context) => observe.taps(change(context)),
      reduce: (readings, context) => observe.reduce(readings, change(context)),
    },
  });
}

const firstToken = (context: ScoringContext): ScoringContext => ({
  ...context,
  answerSteps: context.answerSteps.slice(0, 1),
});

/** The first answer token's direction, less the mean of those of the rivals' first tokens. */
function againstRivals(name: string, of: Scorer): Scorer {
  const { observe, terms, description } = of as ObservingScorer;
  return defineScorer({
    name,
    description,
    terms,
    async probe(given) {
      const { model, trial, steps } = given;
      const rivals: Float32Array[] = [];
      for (const rival of trial.item.rivals ?? [])
        rivals.push(model.unembed((await model.tokenizer.encode(` ${rival}`, { continues: true })).tokens[0]));
      const unembed = (token: number): Float32Array =>
        rivals.reduce((rest, rival) => addInto(rest, rival, -1 / rivals.length), model.unembed(token).slice());
      const context = { ...firstToken(given), model: Object.create(model, { unembed: { value: unembed } }) };
      const taps = observe.taps(context);
      const tokens = trial.tokens.concat(
        steps.slice(0, steps.indexOf(context.answerSteps[0])).map(({ token }) => token),
      );
      const watch = { sites: taps.map(({ site }) => site), from: tokens.length - 1 };
      const [readings] = await mapOutcomes(model, [{ tokens, watch }], ({ read }) => read(taps));
      return observe.reduce(readings, context);
    },
  });
}

/**
 * Keeps the heads that attend most to the needle from the question on, and changes each alone at those positions.
 * `patch` restores its output in a prompt whose needle is full stops; `knockout` hides the needle from it.
 */
function screened(test: 'patch' | 'knockout'): Scorer {
  return defineScorer({
    name: `screened-${test}`,
    description: "An attention screen, then each survivor's effect on the log-odds of the answer's first token",
    passes: () => SURVIVORS / 8,
    async probe({ trial: { tokens, spans, gold }, model }) {
      const { shape } = model;
      const from = spans.question?.[0][0] ?? tokens.length - 1;
      const positions = range(from, tokens.length);
      const [[mass, z]] = await mapOutcomes(model, [{ tokens, watch: { sites: ['pattern', 'z'], from } }], ({ read }) =>
        read([
          { site: 'pattern', positions, keys: { kind: 'sum', groups: [spans.evidence] } },
          { site: 'z', positions },
        ]),
      );
      const screen = mapHeads(shape, (head) => largest(positions.map((_, step) => mass.value(step, head))));
      const survivors = range(0, screen.length)
        .sort((a, b) => screen[b] - screen[a])
        .slice(0, SURVIVORS);
      const change = (head: Head): Intervention[] => {
        const where = { layer: head.layer, heads: [head.head], from };
        if (test === 'knockout') return spans.evidence.map((block) => ({ site: 'scores', ...where, block }));
        const clean = positions.flatMap((_, step) => range(0, shape.headDim).map((at) => z.value(step, head, at)));
        return [{ site: 'z', ...where, put: { recording: Float32Array.from(clean) } }];
      };
      const prompt = [...tokens];
      const [stop] = (await model.tokenizer.encode('.', { continues: true })).tokens;
      if (test === 'patch') for (const span of spans.evidence) prompt.fill(stop, ...span);
      const plain = { tokens: prompt, continuation: { kind: 'forced', tokens: gold.tokens.slice(0, 1) } } as const;
      const logOdds = ({ steps: [{ logProb }] }: Outcome): number =>
        logProb - Math.log(Math.max(1e-6, -Math.expm1(logProb)));
      const heads = allHeads(shape);
      const [before, ...after] = await mapOutcomes(
        model,
        [plain, ...survivors.map((index) => ({ ...plain, interventions: change(heads[index]) }))],
        logOdds,
      );
      const scores = new Float32Array(heads.length);
      for (const [place, index] of survivors.entries())
        scores[index] = test === 'patch' ? after[place] - before : before - after[place];
      return scores;
    },
  });
}

export default [
  variant('locos-first', locos(), firstToken),
  againstRivals('locos-rival', locos()),
  againstRivals('normed-rival', locosNormed()),
  screened('patch'),
  screened('knockout'),
];
