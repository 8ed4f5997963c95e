// Written and labelled by a language model. A question shares no content word with its fact, and fits no other fact
// of its side.

export interface Fact {
  id: string;
  /** Follows a name. */
  says: string;
  /** What follows from it, in other words. */
  asks: string;
}

/** From lines of `says | asks`. A fact is named after its last word. */
export function facts(table: string): Fact[] {
  return table
    .trim()
    .split('\n')
    .map((line) => {
      const [says, asks] = line.trim().split(' | ');
      return { id: asks.slice(asks.lastIndexOf(' ') + 1).toLowerCase(), says, asks };
    });
}

export const SIDES = {
  detection: {
    names: 'Omar Nina Peter Laura Victor Grace Hugo Alice Simon Julia Kevin Maria Felix Emma Ivan Ruth'.split(' '),
    facts: facts(`
      flies passenger jets | is a pilot
      fills cavities in teeth | is a dentist
      repairs leaking pipes | is a plumber
      defends clients in court | is a lawyer
      cuts and styles hair | is a barber
      grows wheat and barley | is a farmer
      designs tall buildings | is an architect
      arrests burglars | works for the police
      studies distant galaxies | is an astronomer
      sews suits and dresses | is a tailor
      delivers letters and parcels | works for the post
      performs on stage in Hamlet | is an actor
      bought a poodle | owns a dog
      feeds a parrot | owns a bird
      drives a Toyota | owns a car
      rides a Harley-Davidson | owns a motorcycle
      practises the violin | plays an instrument
      ate a mango | had some fruit
      ordered salmon | had fish
      sipped an espresso | drank coffee
      opened a bottle of Merlot | drank wine
      planted an oak | has a tree
      picked some tulips | has flowers
      wears a diamond necklace | has jewellery
      bought a sofa | has new furniture
      lives in Tokyo | is in Japan
      moved to Cairo | is in Egypt
      grew up in Madrid | speaks Spanish
      caught the flu | is sick
      moved a bishop to give checkmate | plays chess
      served an ace at Wimbledon | plays tennis
      had a wedding in June | is married`),
  },
  evaluation: {
    names: 'David Sara Martin Helen Oscar Clara Bruno Irene Thomas Lucy Edgar Anna Robert Fiona Carlos Wendy'.split(
      ' ',
    ),
    facts: facts(`
      performs heart surgery | is a doctor
      marks homework for pupils | is a teacher
      cooks meals in a restaurant | is a chef
      fixes broken engines | is a mechanic
      writes software in Python | is a programmer
      makes bread and croissants | is a baker
      reports for a newspaper | is a journalist
      serves in the army | is a soldier
      paints portraits in oils | is an artist
      installs wiring and sockets | is an electrician
      audits tax returns | is an accountant
      orbited the Earth for NASA | is an astronaut
      adopted a Siamese kitten | owns a cat
      saddled a stallion | owns a horse
      keeps a cobra | owns a snake
      sails a yacht | owns a boat
      carries a rifle | has a weapon
      ate some broccoli | had a vegetable
      ordered a steak | had meat
      sliced some cheddar | had cheese
      finished a pint of lager | drank beer
      enjoyed a chocolate cake | had dessert
      bought new sneakers | has shoes
      borrowed a hammer | has a tool
      is reading a novel | has a book
      lives in Paris | is in France
      moved to Toronto | is in Canada
      grew up in Berlin | speaks German
      won ten million dollars | is rich
      scored a penalty goal | plays football
      does laps of the pool | can swim
      gave birth to twins | is a parent`),
  },
};
