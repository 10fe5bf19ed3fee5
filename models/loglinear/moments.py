"""The conditional p-value of a table with many thin slices, from exact moments instead of random draws.

G² of a two-way table is the sum of the G² of (r - 1)(c - 1) fourfold tables (Lancaster 1949), each hypergeometric
given its margins. The first three cumulants of the sum are those of a shifted and scaled chi-square.
"""

import numpy as np
import scipy

from .chance import log_p_values

_FEWEST_PARTS = 30
_MOST_SKEWNESS = 0.6  # that of chi-square on 22 degrees of freedom
_LARGE = 40  # If every cell expects this many, the part is chi-square on one degree of freedom.
_MOST_VALUES = 120  # A cell that expects fewer never gets this high.
_CHI_SQUARE = np.array([1.0, 2.0, 8.0])
_BATCH = 20_000


def log_p_by_moments(slices: np.ndarray, deviance: float, df: int) -> float | None:
    """None if the sum has too few parts, or is too skewed, for three cumulants to describe it."""
    if df < _FEWEST_PARTS:
        return None
    corners = slices.cumsum(axis=1).cumsum(axis=2)
    total, row, column = (part.ravel() for part in (corners[:, 1:, 1:], corners[:, :-1, 1:], corners[:, 1:, :-1]))
    margins = np.array([np.minimum(row, total - row), np.minimum(column, total - column), total])
    margins = margins[:, (margins > 0).all(axis=0)]
    small = margins[:, margins[0] * margins[1] < _LARGE * margins[2]]
    batches = (_cumulants(*small[:, at : at + _BATCH]) for at in range(0, small.shape[1], _BATCH))
    mean, variance, third = sum(batches, _CHI_SQUARE * (margins.shape[1] - small.shape[1]))
    if variance < 1e-9 or third > _MOST_SKEWNESS * variance**1.5:
        return None
    like = min(8 * variance**3 / max(third, 1e-9) ** 2, 1e6)  # degrees of freedom with the same skewness
    statistic = max(like + (deviance - mean) * np.sqrt(2 * like / variance), 0)
    return float(log_p_values(np.array([statistic]), np.array([like]))[0])


def _cumulants(row: np.ndarray, column: np.ndarray, total: np.ndarray) -> np.ndarray:
    """Summed over fourfold tables, each given by its smaller row, its smaller column and its total."""
    values = np.minimum(np.minimum(row, column), _MOST_VALUES).astype(int) + 1
    part = np.repeat(np.arange(len(values)), values)
    first = np.arange(len(part)) - (np.cumsum(values) - values)[part]
    cells = np.array([first, row[part] - first, column[part] - first, (total - row - column)[part] + first])
    log_chance = -scipy.special.gammaln(cells + 1).sum(axis=0)
    chance = np.exp(log_chance - np.maximum.reduceat(log_chance, np.cumsum(values) - values)[part])
    chance /= np.bincount(part, chance)[part]
    xlogy = scipy.special.xlogy
    fixed = sum(xlogy(n, n) for n in (row, total - row, column, total - column)) - xlogy(total, total)
    deviance = 2 * (xlogy(cells, cells).sum(axis=0) - fixed[part])
    means = np.bincount(part, chance * deviance)
    around = deviance - means[part]
    return np.array([means.sum(), chance @ around**2, chance @ around**3])
