"""Intervals for a mean over classes, when the rows of one group are not independent."""

import numpy as np
from scipy.special import ndtri, stdtrit

from .members import number


def balanced_mean(outcomes: np.ndarray, y: np.ndarray) -> float:
    sizes = np.bincount(y)
    return float((np.bincount(y, outcomes)[sizes > 0] / sizes[sizes > 0]).mean())


def balanced_interval(
    outcomes: np.ndarray, y: np.ndarray, groups: np.ndarray, level: float, lowest: float = 0.0
) -> tuple[float, float]:
    """For outcomes from `lowest` to 1: hits are 0 or 1, and the differences of two methods' hits are −1, 0 or 1.

    Each class gets a few made-up outcomes at both ends, as in Agresti and Coull's interval, so a perfect score still
    has a width. The variance is summed over groups, not rows, and a made-up outcome weighs as much as the rows
    that move together.
    """
    tail = (1 + number(level, "level", 0.5, 0.9999)) / 2
    y, groups = np.unique(y, return_inverse=True)[1], np.unique(groups, return_inverse=True)[1]
    sizes, count = np.bincount(y), groups.max() + 1
    added = ndtri(tail) ** 2 / (2 * len(sizes) * (1 - lowest))
    residuals = outcomes - (np.bincount(y, outcomes) / sizes)[y]
    one_class_each = len(np.unique(groups * len(sizes) + y)) == count
    presumed = len(y) / count if one_class_each else 1.0
    together = max(1.0, ((np.bincount(groups, residuals) ** 2).sum() + presumed) / ((residuals**2).sum() + 1))
    totals = sizes + 2 * added * together
    means = (np.bincount(y, outcomes) + added * together * (1 + lowest)) / totals
    shares = (outcomes - means[y]) / totals[y]
    variance = max((np.bincount(groups, shares) ** 2).sum(), (shares**2).sum())
    variance += (added * together**2 * ((1 - means) ** 2 + (lowest - means) ** 2) / totals**2).sum()
    reach = (ndtri(tail) if count == len(y) else stdtrit(max(count - 1, 1), tail)) * np.sqrt(variance) / len(sizes)
    seen = balanced_mean(outcomes, y)
    return float(np.clip(means.mean() - reach, lowest, seen)), float(np.clip(means.mean() + reach, seen, 1))
