import { range } from '@locos/core';
import { expect, test } from 'vitest';
import { sample } from './sample';

const logits = Float32Array.from([0.1, 0.5, 0.15, 0.25], Math.log);

test.each([
  [{ temperature: 1 }, [0.1, 0.5, 0.15, 0.25]],
  [{ temperature: 0.5 }, [0.01, 0.25, 0.0225, 0.0625].map((square) => square / 0.345)],
  [{ temperature: 1, topK: 2 }, [0, 2 / 3, 0, 1 / 3]],
  [{ temperature: 1, topP: 0.8 }, [0, 0.5 / 0.9, 0.15 / 0.9, 0.25 / 0.9]],
  // Of the three that are left, two hold 0.83.
  [{ temperature: 1, topK: 3, topP: 0.8 }, [0, 2 / 3, 0, 1 / 3]],
])('%j draws each token as often as it should', (sampling, shares) => {
  const draws = range(0, 8000).map((key) => sample(logits, sampling, key));
  shares.forEach((share, token) => {
    const seen = draws.filter((drawn) => drawn === token).length / draws.length;
    expect(Math.abs(seen - share)).toBeLessThanOrEqual(share && 0.02);
  });
});
