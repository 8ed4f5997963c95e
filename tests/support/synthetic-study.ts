// Made-up results with every kind of data that a paper study has, at any size. Their numbers mean nothing.
import { allHeads, type ExperimentRecord, formatHead, range, type StudyResults } from '@locos/core';
import { mapValues } from '@locos/core/internal';

const SCORERS = ['locos', 'attention', 'wu', 'dla', 'window', 'headkv', 'qrhead', 'locos-normed', 'locos-lens'];
const KS = [1, 5, 10, 20, 50];
const CONTROLS = ['bottom', 'random', 'layer-matched'];

export const estimate = (mean: number, margin = 0.06) => ({ mean, low: mean - margin, high: mean + margin });

export function syntheticStudy({
  model = 'made-up/model',
  layers = 30,
  heads = 9,
  kvHeads = 3,
  trials = 200,
  scorers = SCORERS,
  text = 'Mira',
} = {}): StudyResults {
  let state = layers * heads;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const stage = (benchmark, role, metric?) => ({
    benchmark,
    role,
    metric,
    settings: {},
    data: 'made up',
    trials: { run: trials, passed: trials, failed: 0 },
    clusters: range(0, 16).map(String),
    chance: null,
    passRates: (role.endsWith('literal') ? range(0, 100) : []).map((cell) => {
      const passed = Math.round(10 - (random() * cell) / 12);
      return {
        length: 1000 + 444 * Math.floor(cell / 10),
        depth: 11 * (cell % 10),
        run: 10,
        passed,
        failed: 10 - passed,
      };
    }),
    notes: [],
  });
  const detection = (benchmark, role, names) => ({
    ...stage(benchmark, role),
    scorers: Object.fromEntries(names.map((name) => [name, { revision: 1, options: {} }])),
  });
  // The experiments are not named after their benchmarks, as nothing may go by their names.
  const experiments: Record<string, ExperimentRecord> = {
    copy: {
      detection: detection('niah', 'literal', ['wu', 'contrastive', 'locos']),
      evaluation: stage('niah', 'literal', 'rougeL'),
    },
    patch: { detection: { ...detection('nolima', 'non-literal', ['causal']), passRates: [] } },
    facts: { evaluation: stage('controls', 'control') },
    hops: { evaluation: stage('musique', 'downstream') },
  };
  const rankings = [...scorers, 'wu.copy', 'contrastive.copy', 'locos.copy', 'causal.patch'];

  const grid = allHeads({ layers, heads });
  const strength = grid.map(({ layer }) => (random() ** 14 * (layer / layers) ** 2 - 0.3 * random() ** 30) * 3);
  const scores = Object.fromEntries(
    rankings.map((name, place) => [
      name,
      grid.map((head, cell) => {
        const score = strength[cell] * (1 - random() * Math.min(1, place)) + 0.15 * (random() - 0.5);
        return { ...head, score, interval: [score - 0.1 * random(), score + 0.1 * random()] as const };
      }),
    ]),
  );
  const records = range(0, trials).map((row) => ({
    id: `nolima_0401_T17_C02_${text}_${row}`,
    cluster: String(row % 16),
    length: 1000 + row,
    depth: row % 101,
    answer: text,
    output: `It was ${text}, as the passage about the old opera house says.`,
    passed: true,
    row,
  }));
  // Each trial is a window on one stream of noise, so that many trials take little memory.
  const noise = Float32Array.from(range(0, grid.length + trials), () => random() - 0.3);
  const matrices = records.map(({ row }) => noise.subarray(row, row + grid.length));

  const left = (name, k, harm = 1) =>
    0.8 * Math.exp((-harm * k) / (CONTROLS.includes(name) ? 400 : 12 + 14 * Math.max(0, rankings.indexOf(name))));
  function rowsOf(experiment, names, ks, harm) {
    const {
      benchmark,
      metric = 'accuracy',
      role,
    } = experiments[experiment]?.evaluation ?? stage('nolima', 'non-literal');
    const row = (heads, k, labels = {}) => {
      const mean = heads === 'no-needle' ? 0.07 : left(heads, k, harm) - ('seed' in labels ? 0.05 * random() : 0);
      const metrics = {
        accuracy: estimate(mean),
        rougeL: estimate(0.9 * mean),
        goldLogProb: estimate(9 * mean - 8, 0.5),
      };
      const test = (against) => ({
        against,
        metric,
        difference: estimate(mean - 0.8),
        p: 0.0001,
        pAdjusted: k < 5 ? 0.4 : 0.0005,
      });
      return {
        ...{
          kind: 'ranking',
          experiment,
          heads,
          k,
          share: k / grid.length,
          mode: 'query-mean',
          benchmark,
          n: trials,
          metrics,
        },
        ablated: grid.slice(-k - 1, -1).map(formatHead),
        change: mapValues(metrics, () => estimate(mean - 0.8)),
        fillerLoss: 3 + k / 200,
        tests: rankings.includes(heads) ? ['none', ...CONTROLS].map(test) : undefined,
        ...(role === 'downstream' && {
          groups: { '2-hop': metrics, '3-hop': metrics },
          macro: { accuracy: 0.9 * mean },
        }),
        ...labels,
      };
    };
    return [
      row('none', 0, { kind: 'unablated' }),
      ...(role.endsWith('literal')
        ? [
            row('no-needle', 0, { kind: 'no-needle' }),
            row('both', 7, { kind: 'consensus', top: 20 }),
            row('locos-only', 13, { kind: 'consensus', top: 20 }),
          ]
        : []),
      ...names.flatMap((name) => ks.map((k) => row(name, k))),
      ...ks.map((k) => row('bottom', k, { kind: 'control', controlOf: names[0] })),
      ...[42, 43].flatMap((seed) =>
        ks.flatMap((k) => [
          row('random', k, { kind: 'control', seed }),
          row('layer-matched', k, { kind: 'control', seed, controlOf: names[0] }),
        ]),
      ),
    ];
  }
  const few = [scorers[0], 'wu.copy'];
  const rows = [
    ...rowsOf(undefined, rankings, KS, 1),
    ...rowsOf('copy', few, KS, 0.3),
    ...rowsOf('facts', few, KS, 0.02),
    ...rowsOf('hops', few, [50], 0.4),
  ];
  const generations = rows
    .filter(({ experiment, k }) => experiment === undefined && (k === 0 || k === 50))
    .flatMap(({ heads, k, seed }) => {
      const accuracy = Number(heads !== scorers[0]);
      return records.map(({ id, answer }) => ({
        id,
        heads,
        k,
        seed,
        answer,
        output: accuracy ? text : 'Nobody',
        accuracy,
      }));
    });
  const lost = (name, k, harm) => 1 - left(name, k, harm) / 0.8;

  return {
    run: {
      ...{ format: 1, model, device: 'cpu', precision: 'fp32', versions: { locos: '0.0.0' }, experiments },
      shape: { layers, heads, kvHeads, headDim: 8, hidden: 8, vocabulary: 8, context: 8000, windows: [] },
      fingerprints: { weights: '', config: '', tokenizer: '', template: '', engine: '' },
      trials: { run: trials, passed: trials, failed: 0 },
      detection: detection('nolima', 'non-literal', scorers),
      evaluation: stage('nolima', 'non-literal'),
    },
    scores,
    trialScores: mapValues(scores, () => ({ trials: records, matrices })),
    terms: {},
    rows,
    generations,
    analysis: {
      rankings: mapValues(scores, (heads) => ({
        stability: [{ k: 10, kept: estimate(0.8) }],
        groups: heads.filter(({ head }) => head < kvHeads).map(({ interval, ...group }) => group),
        coverage: [{ k: 10, groups: 8, coverage: 0.8 }],
      })),
      agreement: rankings.flatMap((second, place) =>
        rankings.slice(0, place).map((first) => ({
          rankings: [first, second],
          ...{ spearman: 1.2 * random() - 0.2, kendall: 0.3, rankBiasedOverlap: 0.4 },
          overlaps: KS.map((k) => ({
            k,
            shared: 1,
            jaccard: (1 + random()) / (1 + place),
            chance: k / (2 * grid.length - k),
          })),
        })),
      ),
      dissociation: [...few, 'random'].map((heads) => ({
        heads,
        experiments: [undefined, 'facts'],
        points: KS.map((k) => ({ k, score: estimate(lost(heads, k, 1)), control: estimate(left(heads, k, 0.02)) })),
        bestK: 50,
      })),
      damage: [...few, 'random'].map((heads) => ({
        heads,
        experiments: [undefined, 'copy'],
        points: KS.map((k) => ({ k, nonLiteral: estimate(lost(heads, k, 1)), literal: estimate(lost(heads, k, 0.3)) })),
      })),
    },
  };
}
