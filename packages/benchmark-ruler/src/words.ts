// The words of the tasks, and their filler. All of it was written by a language model for this package.
import { range, shuffled } from '@locos/core';

const list = (text: string): string[] => text.trim().split(/,\s*/);

const QUALITIES =
  list(`amber, ancient, brave, bitter, calm, clever, crooked, dusty, eager, faint, fierce, fuzzy, gentle, giant,
  golden, hollow, humble, icy, jolly, lazy, little, lonely, loud, lucky, merry, misty, narrow, noble, pale, polite, proud, quick,
  rough, rusty, salty, shiny, silent, sleepy, smooth, sour, steep, sturdy, tidy, velvet, warm, wild, wise, young`);
const THINGS =
  list(`anchor, badger, basket, beetle, button, cactus, camel, candle, canoe, carrot, compass, dolphin, drum, falcon,
  feather, fiddle, goat, hammer, helmet, heron, jacket, kettle, ladder, lantern, lemon, lizard, magnet, mirror, otter, parrot,
  pebble, pencil, pillow, rabbit, ribbon, saddle, salmon, shovel, spider, spoon, tiger, trumpet, tulip, turtle, wagon, walnut, whale, wizard`);

const WHEN =
  list(`In the morning, Later that week, After lunch, Before the holidays, On most evenings, During the winter, At last,
  Once again, Soon afterwards, Every so often, To nobody's surprise, When the rain had stopped`);
const WHO = list(
  `the baker, a neighbour, the new teacher, an old sailor, the gardener, two students, the doctor, a visitor from the
  north, the mayor's cousin, the postman, several farmers, the librarian`.replace(/\n\s+/g, ' '),
);
const DID =
  list(`mended the fence, read the newspaper, talked about the harvest, swept the steps, waited for the bus, painted a door,
  wrote a long letter, carried in the firewood, made some soup, looked for a lost glove, argued about music, watered the plants`);
const HOW =
  list(`without much hurry, while the others slept, and then went home, as the bells rang, though it was getting dark,
  because nobody else would, with great care, for the second time, before anyone noticed, and felt better for it`);

export const STOCK_TEXT =
  'The tide comes in. The tide goes out. The gulls fly over. The boats stay put. And so it goes on.';

/** Distinct names of two words, such as `rusty-kettle`, in a seeded order. */
export function names(...seed: unknown[]): string[] {
  return shuffled(
    QUALITIES.flatMap((quality) => THINGS.map((thing) => `${quality}-${thing}`)),
    ...seed,
  );
}

/** Single words, in a seeded order. */
export const things = (...seed: unknown[]): string[] => shuffled(THINGS, ...seed);

/** Distinct sentences that hold no number and no key. */
export function proseSentences(): string[] {
  const clauses = WHEN.flatMap((when) => WHO.flatMap((who) => DID.map((did) => `${when} ${who} ${did}`)));
  const endings = range(0, clauses.length).map((index) => HOW[index % HOW.length]);
  return shuffled(clauses, 'prose').map((clause, index) => `${clause} ${endings[index]}.`);
}
