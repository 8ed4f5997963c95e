import type { Span } from '@locos/core';

/** A sentence of the tasks about people who carry things from room to room. */
export interface Fact {
  span: Span;
  person: string;
  room?: string;
  taken?: string;
  dropped?: string;
}

const FACT = new RegExp(
  '(?<person>Mary|John|Daniel|Sandra) (?:' +
    '(?:moved|went|went back|journeyed|travelled) to the (?<room>bathroom|bedroom|garden|hallway|kitchen|office)|' +
    '(?:got|grabbed|took|picked up) the (?<taken>apple|football|milk)|' +
    '(?:dropped|discarded|left|put down) the (?<dropped>apple|football|milk))(?: there)?\\.',
  'g',
);

export function factsOf(story: string): Fact[] {
  return [...story.matchAll(FACT)].map(({ 0: sentence, index, groups }) => ({
    ...(groups as unknown as Fact),
    span: [index, index + sentence.length],
  }));
}

/** A stay in a room: the move that led there and, for a thing, the fact that ties it to the person who moved. */
interface Stay {
  move: Fact;
  tie?: Fact;
}

function staysOf(subject: string, facts: Fact[]): Stay[] {
  const lastMoves = new Map<string, Fact>();
  const stays: Stay[] = [];
  let taking: Fact | undefined;
  for (const fact of facts) {
    if (fact.room) lastMoves.set(fact.person, fact);
    const handled = (fact.taken ?? fact.dropped) === subject;
    if (handled) taking = fact.taken ? fact : undefined;
    const move = lastMoves.get(fact.person);
    const concerned = handled || (fact.room && (fact.person === subject || fact.person === taking?.person));
    if (!move || !concerned) continue;
    if (handled && stays.at(-1)?.move.room === move.room) stays.pop();
    stays.push({ move, tie: handled ? fact : taking });
  }
  return stays;
}

/** BABILong does not mark its supporting facts, so the story is replayed. Undefined unless that leads to the target. */
export function supportingFacts(facts: Fact[], question: string, target: string): Span[] | undefined {
  const [, subject, next] = /^Where (?:is|was) (?:the )?(\w+)(?: before the (\w+))?\?$/.exec(question) ?? [];
  if (!subject) return undefined;
  const stays = staysOf(subject, facts);
  const at = next
    ? stays.findLastIndex(({ move }, index) => move.room === target && stays[index + 1]?.move.room === next)
    : stays.length - 1;
  if (stays[at]?.move.room !== target) return undefined;
  const last = stays[next ? at + 1 : at];
  const used = new Set([stays[at].move, last.move, last.tie]);
  return facts.filter((fact) => used.has(fact)).map(({ span }) => span);
}
