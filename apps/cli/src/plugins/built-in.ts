import { queryMean, queryZero } from '@locos/ablation';
import type { Plugin } from '@locos/core';
import { onnx } from '@locos/model-onnx';
import { attention } from '@locos/scorer-attention';
import { locos } from '@locos/scorer-locos';
import { wu } from '@locos/scorer-wu';
import { BENCHMARKS } from './built-in-benchmarks';

export const BUILT_IN: Plugin[] = [onnx(), locos(), attention(), wu(), queryMean(), queryZero(), ...BENCHMARKS];
