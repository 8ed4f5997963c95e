"""Writes what rouge-score and SciPy give, for the tests of the metrics. Needs LOCOS_TEST_DATA."""

import hashlib
import os
import random
from pathlib import Path

import numpy as np
from common import FIXTURES, STORY, write_json
from nltk.stem.porter import PorterStemmer
from rouge_score.rouge_scorer import RougeScorer
from scipy import stats

ROOTS = "sk d t cr enjo hop fil tann fizz agre rat gener condit form sens geo analo cont adop irrit roll ceas ow by 19".split()
SUFFIXES = """s y ies ied ying ed eed ing e ss sses ly ally fully bly ably ational tional ency ancy izer ently ely ously
ization ation ator alism iveness fulness ousness ality ivity bility logy icate ative alize icity ical ful ness al ance
ence er ic able ible ant ement ment ent ion sion ou ism ate ity ous ive ize ated bled izing lled""".split()
IRREGULAR = "news innings inning outings cannings howe proceed exceed succeed lying".split()
FAMILIES = """connect connected connecting connection connections general generally generalise generalization generous
happy happily happiness happier relate related relation relational relatively agree agreed agreeing agreement agreeable
die died dies dying study studies studied studying student hope hoped hoping hopeful hopefully hopefulness hop hopped
hopping control controlled controlling controller nation national nationality nationalism sense sensible sensibly
sensitivity sensitive electric electrical electricity adjust adjustable adjustment adjusting sky skies news new newly
operate operator operation operating decide decision decisive decisiveness geology geological enjoy enjoyed enjoys
Mira's BEES, boat's 3.5 1990s snake_case well-known -- (really) "Yes!" isn't""".split()
BOOKS = ["11-0.txt", "1342-0.txt"]


def digests(words, scorer):
    """A hash for each 500 of 10,000 pairs: a passage of `words`, and one near it with a few of its words replaced."""
    state = 1

    def below(bound):  # Park and Miller's generator, which the test repeats
        nonlocal state
        state = state * 48271 % 2147483647
        return state % bound

    def pair():
        start = below(len(words) - 40)
        gold = words[start : start + below(25)]
        start += below(8)
        near = words[start : start + below(30)]
        return " ".join(gold), " ".join(word if below(4) else words[below(len(words))] for word in near)

    blocks = [[list(scorer.score(*pair()).values()) for _ in range(500)] for _ in range(20)]
    return [hashlib.sha256(np.array(block, "<f8").tobytes()).hexdigest()[:12] for block in blocks]


def book_words():
    """Without the words that have letters beyond ASCII, which rouge-score drops and we keep."""
    text = " ".join(Path(os.environ["LOCOS_TEST_DATA"], "books", name).read_text("utf-8-sig") for name in BOOKS)
    return [word for word in text.split() if all(c.isascii() or not c.isalnum() for c in word)]


if __name__ == "__main__":
    rng = random.Random(0)
    words = [word for word in [root + suffix for root in ROOTS for suffix in SUFFIXES] + IRREGULAR if len(word) > 3]
    pool = STORY.split() + ["keeping", "hive", "BEES", "boat's", "3.5", "snake_case", "--"]
    scorer = RougeScorer(["rouge1", "rougeL"], use_stemmer=True)
    pairs = []
    for _ in range(200):
        nearby = rng.sample(pool, 8)
        gold, output = (" ".join(rng.choices(nearby, k=rng.randint(0, 7))) for _ in range(2))
        pairs.append({"gold": gold, "output": output, **scorer.score(gold, output)})
    values = np.random.default_rng(0).normal(size=(9, 3))
    means = values.mean(1)
    interval = stats.t.interval(0.95, len(means) - 1, means.mean(), stats.sem(means))
    stems = {word: PorterStemmer().stem(word) for word in words}
    write_json(FIXTURES / "metrics.json", {"stems": stems, "pairs": pairs, "clusters": values.tolist(), "interval": interval})
    english = STORY.split() + FAMILIES
    write_json(FIXTURES / "rouge.json", {"words": english, "digests": digests(english, scorer), "books": digests(book_words(), scorer)})
