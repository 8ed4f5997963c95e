import { needleKnockout, outputMean, outputZero, queryMean, queryZero, streaming } from '@locos/ablation';
import type { Plugin } from '@locos/core';
import { attention, contrastive, contrastivePooled, observationWindow, qrhead } from '@locos/scorer-attention';
import { causal, gradient, knockout } from '@locos/scorer-causal';
import { dla, locos, locosLens, locosNormed } from '@locos/scorer-locos';
import { headkv, wu } from '@locos/scorer-wu';
import { ADAPTERS } from './built-in-adapters';
import { BENCHMARKS } from './built-in-benchmarks';

export const BUILT_IN: Plugin[] = [
  ...ADAPTERS,
  ...[locos(), attention(), wu(), gradient(), locosNormed(), locosLens(), dla()],
  ...[contrastive(), contrastivePooled(), observationWindow(), headkv(), qrhead(), causal(), knockout()],
  ...[queryMean(), queryZero(), outputMean(), outputZero(), needleKnockout(), streaming()],
  ...BENCHMARKS,
];
