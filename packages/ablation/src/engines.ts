import {
  type AblationContext,
  type AblationEngine,
  defineAblation,
  groupBy,
  type Head,
  type Intervention,
  type Replacement,
} from '@locos/core';
import { concatRows } from '@locos/core/internal';

function byLayer(heads: readonly Head[]): { layer: number; heads: number[] }[] {
  const sorted = heads.toSorted((a, b) => a.layer - b.layer || a.head - b.head);
  return groupBy(sorted, ({ layer }) => layer).map((group) => ({
    layer: group[0].layer,
    heads: group.map(({ head }) => head),
  }));
}

function replace(
  site: Replacement['site'],
  value: 'mean' | 'zero',
): Pick<AblationEngine, 'calibration' | 'interventions'> {
  const interventions = ({ heads: chosen, meanOf, shape }: AblationContext): Intervention[] =>
    byLayer(chosen).map(({ layer, heads }) => {
      const vectors = heads.map((head) =>
        value === 'mean' ? meanOf({ layer, head }) : new Float32Array(shape.headDim),
      );
      return { site, layer, heads, from: 0, put: { vector: concatRows(vectors) } };
    });
  return { calibration: value === 'mean' ? site : undefined, interventions };
}

/** The paper's "mean ablation". The head still attends and still writes, but no longer depends on the question. */
export function queryMean(): AblationEngine {
  return defineAblation({
    name: 'query-mean',
    description: "Replaces a head's query, at every position, with its mean over the calibration prompts",
    ...replace('q', 'mean'),
  });
}

export function queryZero(): AblationEngine {
  return defineAblation({
    name: 'query-zero',
    description: "Sets a head's query to zero at every position, so that it attends evenly",
    ...replace('q', 'zero'),
  });
}

export function outputMean(): AblationEngine {
  return defineAblation({
    name: 'output-mean',
    description: "Replaces a head's output, at every position, with its mean over the calibration prompts",
    ...replace('z', 'mean'),
  });
}

export function outputZero(): AblationEngine {
  return defineAblation({
    name: 'output-zero',
    description: "Sets a head's output to zero at every position",
    ...replace('z', 'zero'),
  });
}

/** The needle's own tokens still see each other, so it means what it meant, and only the reading of it is cut. */
export function needleKnockout(): AblationEngine {
  return defineAblation({
    name: 'needle-knockout',
    description: 'Hides the needle from a head at every position after it, and changes nothing else',
    interventions: ({ heads, spans }) =>
      byLayer(heads).flatMap((ofLayer) =>
        spans.evidence.map((block): Intervention => ({ site: 'scores', ...ofLayer, from: block[1], block })),
      ),
  });
}
