// Written and labelled by a language model. Every fact is invented, so it can only be had from the needle, and each
// question repeats the needle's own words.

import type { Needle } from './needles';

/** A needle with its answer in brackets, the question, and another answer that would fit. */
const TABLE = `
The spare key to the Harrow Lane boathouse is kept [under a cracked blue flowerpot]. | Where is the spare key to the Harrow Lane boathouse kept? | behind a rusty green mailbox
The secret ingredient of Aunt Perpetua's winter soup is [smoked plums soaked in cider]. | What is the secret ingredient of Aunt Perpetua's winter soup? | roasted figs dipped in vinegar
The password of the Quillon chess club is [seven silent herons]. | What is the password of the Quillon chess club? | twelve angry badgers
The ferry to Dunmarrow Island was delayed by [a herd of swimming deer]. | What was the ferry to Dunmarrow Island delayed by? | a raft of burning logs
The winner of the Tolliver kite contest receives [a barrel of pickled lemons]. | What does the winner of the Tolliver kite contest receive? | a basket of painted eggs
Every Thursday the keeper of the Orsk Point lighthouse [polishes his collection of brass whistles]. | What does the keeper of the Orsk Point lighthouse do every Thursday? | waters his garden of dwarf pines
The oldest exhibit in the Penhallow museum is [a wooden comb with nine teeth]. | What is the oldest exhibit in the Penhallow museum? | a copper bell with two handles
The mayor of Vessenby is afraid of [geese and folding ladders]. | What is the mayor of Vessenby afraid of? | moths and revolving doors
The roof of the Caldermoor library is covered with [purple tiles from Portugal]. | What is the roof of the Caldermoor library covered with? | silver slates from Finland
Professor Ingleby named her new comet after [her grandfather's lame donkey]. | What did Professor Ingleby name her new comet after? | her neighbour's deaf parrot
The best cure for hiccups in Marrowgate is [humming backwards through a straw]. | What is the best cure for hiccups in Marrowgate? | hopping sideways around a well
The flag of the Brindle Valley rowing team shows [an otter holding a lantern]. | What does the flag of the Brindle Valley rowing team show? | a fox wearing a crown
The night train to Zelnik carries nothing but [frozen cherries and piano wire]. | What does the night train to Zelnik carry? | dried mushrooms and window glass
The motto of the Ashcombe bakers' guild is [patience before butter]. | What is the motto of the Ashcombe bakers' guild? | courage without sugar
Captain Rourke buried the ship's logbook [beside the third windmill]. | Where did Captain Rourke bury the ship's logbook? | beneath the eastern watchtower
The clock of Saint Odile's tower stopped because [bees nested in its gears]. | Why did the clock of Saint Odile's tower stop? | frost cracked all its springs
The entrance fee of the Lumley puppet theatre is [four buttons and a riddle]. | What is the entrance fee of the Lumley puppet theatre? | six acorns and a song
The title of Wendeline Farr's last novel is [Salt for the Cartographer]. | What is the title of Wendeline Farr's last novel? | Rain on the Observatory
The gardeners of Thistlewood Hall keep slugs away with [crushed oyster shells and cinnamon]. | What do the gardeners of Thistlewood Hall keep slugs away with? | burnt walnut husks and pepper
The bridge over the river Ennet was built from [timber of wrecked whaling ships]. | What was the bridge over the river Ennet built from? | stones of ruined mountain chapels
`;

export const BUILT_IN_NEEDLES: Needle[] = TABLE.trim()
  .split('\n')
  .map((line, index) => {
    const [marked, question, substitute] = line.split(' | ');
    const [before, answer, after] = marked.split(/[[\]]/);
    return {
      id: `built-in_${index}`,
      needle: before + answer + after,
      question,
      answer: [answer],
      substitutes: [substitute],
    };
  });
