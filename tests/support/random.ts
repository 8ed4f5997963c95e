/** Park and Miller's generator, which the Python oracle can repeat. */
export function seededRandom(seed = 1) {
  let state = seed;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state;
  };
  const uniform = () => next() / 2147483647;
  return {
    below: (bound: number) => next() % bound,
    uniform,
    normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()),
  };
}
