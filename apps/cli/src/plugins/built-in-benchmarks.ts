import { babilong } from '@locos/benchmark-babilong';
import { controls } from '@locos/benchmark-controls';
import { musique } from '@locos/benchmark-musique';
import { niah } from '@locos/benchmark-niah';
import { nolima } from '@locos/benchmark-nolima';
import { ruler } from '@locos/benchmark-ruler';
import { starter } from '@locos/benchmark-starter';
import { trials } from '@locos/benchmark-trials';
import type { Benchmark } from '@locos/core';

export const BENCHMARKS: Benchmark[] = [
  starter(),
  nolima(),
  niah(),
  ruler(),
  musique(),
  babilong(),
  controls(),
  trials(),
];
