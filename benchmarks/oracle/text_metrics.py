"""Writes what rouge-score and SciPy give, for the tests of the metrics."""

import random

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
