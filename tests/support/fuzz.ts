/** Whole numbers below a bound, from a seed (Park and Miller's generator). */
export function seededDraws(seed: number) {
  let state = seed;
  return (bound: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

const TROUBLE = [
  '"',
  '\\',
  '\n',
  '\r',
  ',',
  '\t',
  '[',
  ']',
  '{',
  '}',
  'null',
  '-1',
  '1e999',
  '""',
  '\0',
  '__proto__',
  '🐝',
];

/** `count` copies of a file, each with a few bytes changed, cut out, repeated or added. */
export function damagedCopies(content: string | Uint8Array, count: number, seed = 1) {
  const draw = seededDraws(seed);
  return Array.from({ length: count }, () => {
    let bytes = Buffer.from(content);
    for (let edits = 1 + draw(3); edits > 0; edits--) {
      const at = draw(bytes.length + 1);
      const [added, removed] = [
        [Buffer.from([draw(128)]), 1],
        [Buffer.alloc(0), 1 + draw(12)],
        [bytes.subarray(draw(at + 1), at), 0],
        [Buffer.from(TROUBLE[draw(TROUBLE.length)]), draw(2)],
      ][draw(4)];
      bytes = Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
    }
    return bytes;
  });
}
