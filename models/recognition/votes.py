"""How many votes an object gives, in closed form. Support sets of one size are never listed."""

from functools import lru_cache

import numpy as np
from scipy.special import gammaln


@lru_cache(maxsize=256)
def log_votes(features: int, size: int, mismatches: int) -> np.ndarray:
    """Three rows of logarithms, with a column for each number r of matching features. Size 0 stands for all sizes.

    Row 0 counts the support sets on which the objects are close: Σ_v C(r, k−v)·C(p−r, v), over v mismatches.
    Rows 1 and 2 count those of them that hold a given matching feature, and a given other feature.
    """
    r = np.arange(features + 1)
    table = np.full((3, features + 1), -np.inf)
    for v in range(min(mismatches, features) + 1):
        if size:
            matching, with_one = _log_choose(r, size - v), _log_choose(r - 1, size - v - 1)
        else:
            with np.errstate(divide="ignore"):
                matching = r * np.log(2) + (0 if v else np.log1p(-(0.5**r)))  # the empty set does not count
            with_one = np.where(r > 0, (r - 1) * np.log(2), -np.inf)
        others = _log_choose(features - r, v)
        terms = [matching + others, with_one + others, matching + _log_choose(features - r - 1, v - 1)]
        table = np.logaddexp(table, terms)
    return table


def sum_votes(tallies: np.ndarray, size: int, mismatches: int) -> tuple[np.ndarray, np.ndarray]:
    """The log votes for each row and class, and the size of the support sets used for each row.

    `tallies[0, row, class, r]` counts the voters with r matches. With feature weights, tallies 1 and 2 sum their
    matching and their other features' weights. Where nobody would vote, the size is lowered until someone does.
    """
    features = tallies.shape[-1] - 1
    best = (tallies[0].any(axis=1) * np.arange(features + 1)).max(axis=1)
    sizes = np.minimum(size, np.maximum(best + mismatches, 1))
    logs = np.empty(tallies.shape[1:3])
    parts = [0] if len(tallies) == 1 else [1, 2]
    for top in np.unique(best):
        rows = best == top
        table = log_votes(features, int(sizes[rows][0]), mismatches)[parts, : top + 1]
        scale = max(table.max(), 0)  # votes are summed as shares of the largest, against overflow
        pairs = zip(parts, np.exp(table - scale), strict=True)
        with np.errstate(divide="ignore"):
            logs[rows] = np.log(sum(tallies[part][rows, :, : top + 1] @ votes for part, votes in pairs)) + scale
    return logs, sizes


def _log_choose(n: np.ndarray, k: int) -> np.ndarray:
    if k < 0:
        return np.full(len(n), -np.inf)
    safe = np.maximum(n, k)
    return np.where(n >= k, gammaln(safe + 1) - gammaln(k + 1) - gammaln(safe - k + 1), -np.inf)
