import {
  ALL_SITES,
  type GradientTap,
  isGradientTap,
  type KeyReduction,
  MOST_GRADIENT_POSITIONS,
  type ModelShape,
  type Request,
  range,
  SITES,
  type Site,
  type Span,
  type Tap,
} from '@locos/core';
import { compareTokens } from '@locos/core/internal';

import { passFor } from './backward-pass';
import { predictionsOf } from './backward-target';

export function checkSite(site: Site): void {
  if (ALL_SITES.includes(site)) return;
  throw new RangeError(`There is no site ${JSON.stringify(site)} to tap. Use one of ${ALL_SITES.join(', ')}.`);
}

const hasKeys = (tap: Tap): tap is Tap & { keys: KeyReduction } => SITES[tap.site].width === 'keys';

const isSpan = (span: unknown): boolean =>
  Array.isArray(span) && span.length === 2 && span.every((edge) => Number.isInteger(edge) || edge === Infinity);

function isReduction(keys: KeyReduction | undefined): boolean {
  if (keys?.kind === 'top') return Number.isInteger(keys.count) && keys.count > 0;
  if (keys?.kind !== 'sum') return keys?.kind === 'whole';
  return Array.isArray(keys.groups) && keys.groups.every((spans) => Array.isArray(spans) && spans.every(isSpan));
}

/** Checks a tap's fields: plugins need not be typed, and a misshapen tap would read other memory. */
function checkForm(tap: Tap, { layers, hidden }: ModelShape): void {
  checkSite(tap.site);
  const refuse = (need: string): never => {
    throw new RangeError(`A ${tap.site} tap needs ${need}.`);
  };
  if (!(Array.isArray(tap.positions) && tap.positions.every(Number.isInteger))) {
    refuse('a list of whole numbers as its positions');
  }
  if (!hasKeys(tap)) {
    if ('keys' in tap) refuse('no keys: it is not a tap on attention');
    return;
  }
  if (!isReduction(tap.keys)) {
    refuse(
      "keys: { kind: 'whole' }, { kind: 'sum', groups: [[[start, end]]] } or { kind: 'top', count } with a count from 1 up",
    );
  }
  if ('mean' in tap && tap.mean && (!isGradientTap(tap) || tap.keys.kind === 'top'))
    refuse('no mean: use meanOverSteps on its reading');
  if (tap.site !== 'contribution') return;
  const fits = (directions: Float32Array[]): boolean =>
    directions?.length === layers && directions.every((direction) => direction?.length === hidden);
  if (tap.directions?.length !== tap.positions.length || !tap.directions.every(fits)) {
    refuse('a direction of the residual stream for each position and layer');
  }
}

/** `end` is the first position that the sequence has not computed. */
function checkGradient(tap: GradientTap, end: number, { vocabulary, layers, heads }: ModelShape): void {
  const refuse = (need: string): never => {
    throw new RangeError(`A ${tap.site} tap needs ${need}.`);
  };
  const isBelow =
    (limit: number) =>
    (index: number): boolean =>
      Number.isInteger(index) && index >= 0 && index < limit;
  const { target } = tap;
  const predictions = ['logOdds', 'logitDifference', 'logProb'].includes(target?.kind)
    ? (predictionsOf(target) ?? [])
    : [];
  if (predictions.length === 0)
    refuse(
      "a target: { kind: 'logOdds', position, token }, { kind: 'logitDifference', position, token, other } or { kind: 'logProb', steps }",
    );
  const tokens = predictions.map(({ token }) => token).concat(target.kind === 'logitDifference' ? [target.other] : []);
  if (!tokens.every(isBelow(vocabulary))) refuse(`its target's tokens to be among the model's ${vocabulary}`);
  if (![...tap.positions, ...predictions.map(({ position }) => position)].every(isBelow(end)))
    refuse(`its positions and its target's to lie between 0 and ${end - 1}`);
  const {
    positions: [from, to],
    hide,
    share,
  } = passFor(tap);
  if (to - from > MOST_GRADIENT_POSITIONS)
    refuse(`its first position within ${MOST_GRADIENT_POSITIONS} of its target's last`);
  if (tap.site !== 'effect') return;
  if (!(Array.isArray(tap.hide) && hide.every((span) => isSpan(span) && span[0] >= 0 && span[1] <= from)))
    refuse('hide: [[start, end]], with keys that lie before its first position');
  const isShare = (value: number): boolean => value >= 0 && value <= 1;
  if (!(share instanceof Float32Array ? share.length === layers * heads && share.every(isShare) : isShare(share)))
    refuse('a share between 0 and 1, or a Float32Array with one for each head');
}

/** The span of the request's `means` that a tap asks for, if it asks for one. */
export function meanSpanOf(tap: Tap, { means }: Request): Span | undefined {
  if (!('mean' in tap && tap.mean && tap.site === means?.site)) return undefined;
  const { positions } = tap;
  return means.spans.find((span) => compareTokens(positions, range(...span)) === 0);
}

/** Checks a tap against what its request watched. `nextStep` is the position at which the request's output would go on. */
export function checkTap(tap: Tap, request: Request, nextStep: number, shape: ModelShape): void {
  const { watch, tokens } = request;
  checkForm(tap, shape);
  if (meanSpanOf(tap, request)) return;
  if (!watch?.sites.includes(tap.site)) {
    throw new RangeError(
      `The request did not watch "${tap.site}". Add it to the request's watch.sites, or the scorer's observe.sites.`,
    );
  }
  const end = Math.max(tokens.length, nextStep);
  if (isGradientTap(tap)) {
    checkGradient(tap, end, shape);
    return;
  }
  const outside = tap.positions.find((position) => !(position >= watch.from && position < end));
  if (outside !== undefined) {
    throw new RangeError(`A tap names position ${outside}, but only ${watch.from} to ${end - 1} were watched.`);
  }
}
