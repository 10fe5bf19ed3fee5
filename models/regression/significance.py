"""The result of a test, and the small formulas that several tests share."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import nan

import numpy as np
import scipy

from ..display import Result
from ..errors import DataError

EXACT_FIT = "The equation fits every row exactly, so there is no scatter to judge it by."
TOO_FEW_ROWS = "There are too few rows for this test."


@dataclass(frozen=True, repr=False)
class Significance(Result):
    """A test. If it cannot be made, the numbers are NaN and `reason` says why."""

    statistic: float = nan
    df: tuple[int, ...] = ()
    p: float = nan
    reason: str = ""


def f_test(gain: float, gain_df: int, rss: float, df: int) -> Significance:
    """Partial F: the fall in RSS per added coefficient, over the s² of the larger model."""
    if gain_df < 1:
        return Significance(reason="The larger model adds nothing to the smaller one.")
    if df < 1:
        return Significance(reason=TOO_FEW_ROWS)
    if rss <= 0:
        return Significance(reason=EXACT_FIT)
    f = float(max(gain, 0.0) / gain_df / (rss / df))
    return Significance(f, (int(gain_df), int(df)), float(scipy.special.fdtrc(gain_df, df, f)))


def check_probability(value: float, name: str) -> None:
    if not 0 < value < 1:
        raise DataError(f"The {name} is {value:g}, but it must lie between 0 and 1. Write 95% as 0.95.")


def student_limit(level: float, df: float) -> float:
    """Student's t lies within plus or minus this limit with probability `level`."""
    check_probability(level, "level")
    return -float(scipy.special.stdtrit(df, (1 - level) / 2))


def holm(p_values: Sequence[float]) -> np.ndarray:
    """Holm's (1979) adjusted p-values. A NaN stays NaN and does not count as a test."""
    p = np.array(p_values, dtype=float)
    order = np.argsort(p)[: np.count_nonzero(~np.isnan(p))]
    p[order] = np.minimum(np.maximum.accumulate(p[order] * np.arange(len(order), 0, -1)), 1)
    return p
