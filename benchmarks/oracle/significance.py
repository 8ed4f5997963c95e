"""Writes what SciPy and the textbook matrix formulas give, for the tests of intervals, p values and rank agreement."""

import numpy as np
from common import FIXTURES, write_json
from scipy import stats


def correlations(rng, size, levels):
    a = rng.integers(levels, size=size)
    b = a + rng.integers(levels, size=size)
    return {"a": a.tolist(), "b": b.tolist(), "spearman": stats.spearmanr(a, b)[0], "kendall": stats.kendalltau(a, b)[0]}


def sign_flip(totals, resamples=np.inf):
    test = stats.permutation_test([totals], np.sum, permutation_type="samples", n_resamples=resamples, batch=10_000, rng=0)
    return {"totals": totals.tolist(), "p": test.pvalue}


def cr2(rng, sizes):
    """Bell and McCaffrey's interval for a regression on a constant (Imbens and Kolesar 2016, section 3)."""
    cluster = np.repeat(np.arange(len(sizes)), sizes)
    y = rng.normal(size=len(sizes))[cluster] + rng.normal(size=len(cluster))
    residual_maker = np.eye(len(y)) - 1 / len(y)
    columns = []
    for inside in (cluster == g for g in range(len(sizes))):
        values, vectors = np.linalg.eigh(residual_maker[inside][:, inside])
        columns.append(residual_maker[:, inside] @ (vectors / np.sqrt(values)) @ vectors.T.sum(1) / len(y))
    g = np.array(columns)
    spectrum = np.linalg.eigvalsh(g @ g.T)
    interval = stats.t.interval(0.95, spectrum.sum() ** 2 / (spectrum**2).sum(), y.mean(), np.linalg.norm(g @ y))
    return {"values": y.tolist(), "clusters": [str(c) for c in cluster], "interval": interval}


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    facts = {
        "correlations": [correlations(rng, *case) for case in [(5, 9), (60, 3), (200, 1000)]],
        "exact": [sign_flip(rng.normal(0.5, size=9)), sign_flip(rng.integers(-2, 5, size=15) / 10)],
        "sampled": sign_flip(rng.normal(0.3, size=60), 400_000),
        "unequal": cr2(rng, [1, 2, 2, 3, 5, 8, 13]),
    }
    write_json(FIXTURES / "significance.json", facts)
