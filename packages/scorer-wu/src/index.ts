import { countWithin, defineScorer, mapHeads, range, type Scorer, type Tokenizer } from '@locos/core';

/** A word is another token at the start of a reply than inside a sentence, so a leading space is ignored. */
function isSameToken(tokenizer: Tokenizer, a: number, b: number): boolean {
  const [first, second] = [a, b].map((token) => tokenizer.decode([token]).replace(/^ /, ''));
  // Pieces of different multi-byte characters all decode to the replacement character.
  return a === b || (first === second && first !== '' && !first.includes('\ufffd'));
}

export function wu(): Scorer {
  return defineScorer({
    name: 'wu',
    description: "How often a head's most attended token is the needle token being written (Wu et al.)",
    observe: {
      taps: ({ steps }) => [
        { site: 'pattern', positions: steps.map(({ position }) => position), keys: { kind: 'top', count: 1 } },
      ],
      reduce([strongest], { trial, steps, model }) {
        const spans = trial.spans.answer ?? trial.spans.evidence;
        const positions = spans.flatMap(([start, end]) => range(start, end));
        const sources = steps.map(
          ({ token }) => new Set(positions.filter((at) => isSameToken(model.tokenizer, trial.tokens[at], token))),
        );
        return mapHeads(model.shape, (head) => {
          const copies = sources.filter((source, step) => source.has(strongest.position(step, head)));
          return copies.length / countWithin(spans);
        });
      },
    },
  });
}
