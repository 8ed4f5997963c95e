import { range } from '@locos/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cachesFor, forksOf, signatureOf } from './interventions';

const LAYERS = 6;
const change = ([layer, head]) => ({ site: 'q', layer, heads: [head], from: 0, put: { vector: new Float32Array(1) } });

test('conditions need a cache in a layer for each distinct way in which they change the layers below', () => {
  // In each layer, no change or one of two.
  const condition = fc.array(fc.nat(2), { minLength: LAYERS, maxLength: LAYERS });
  const property = fc.property(fc.uniqueArray(condition, { minLength: 1, selector: String }), (conditions) => {
    const signatures = conditions.map((heads) =>
      signatureOf([...heads.entries()].filter(([, head]) => head > 0).map(change)),
    );
    const blocks = range(0, LAYERS).flatMap((layer) => conditions.map((heads) => `${layer} ${heads.slice(0, layer)}`));
    expect(cachesFor(forksOf(signatures), LAYERS)).toBe(new Set(blocks).size / LAYERS);
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test('recordings have one signature if they are equal, and another for a change to any one value', () => {
  const values = Float32Array.from({ length: 999 }, (_, index) => index);
  const signed = (recording) => signatureOf([{ site: 'z', layer: 0, heads: [0], from: 0, put: { recording } }]);
  expect(signed(values.slice())).toBe(signed(values));
  const changed = Array.from(values, (_, index) => signed(values.with(index, -1)));
  expect(new Set([signed(values), ...changed]).size).toBe(1000);
});
