import { type AblationEngine, defineAblation, groupBy, type Head, type Intervention } from '@locos/core';

function replaceQueries(heads: readonly Head[], vectorOf: (head: Head) => Float32Array): Intervention[] {
  const sorted = heads.toSorted((a, b) => a.layer - b.layer || a.head - b.head);
  return groupBy(sorted, ({ layer }) => layer).map((group) => ({
    site: 'q',
    layer: group[0].layer,
    heads: group.map(({ head }) => head),
    from: 0,
    put: { vector: new Float32Array(group.flatMap((head) => [...vectorOf(head)])) },
  }));
}

/** The paper's "mean ablation". The head still attends and still writes, but no longer depends on the question. */
export function queryMean(): AblationEngine {
  return defineAblation({
    name: 'query-mean',
    description: "Replaces a head's query, at every position, with its mean over the calibration prompts",
    calibration: 'q',
    interventions: ({ heads, meanOf }) => replaceQueries(heads, meanOf),
  });
}

export function queryZero(): AblationEngine {
  return defineAblation({
    name: 'query-zero',
    description: "Sets a head's query to zero at every position, so that it attends evenly",
    interventions: ({ heads, shape }) => replaceQueries(heads, () => new Float32Array(shape.headDim)),
  });
}
