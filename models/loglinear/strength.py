"""The direction and the size of an association, as an odds ratio among cases that agree on other columns."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import scipy

from ..display import Result
from ..errors import DataError
from .cases import Cases, Name, as_cases, as_names
from .chance import p_value
from .independence import disjoint, slices_of


@dataclass(frozen=True, repr=False)
class Association(Result):
    """One level of each column is set against its other levels. NaN stands for what the data cannot give."""

    first: Name
    second: Name
    given: tuple[Name, ...]
    first_level: Any
    second_level: Any
    share: float
    """Of the cases with `first_level`, how many have `second_level`. The given columns play no part in this."""
    other_share: float
    """The same among the other cases."""
    odds_ratio: float
    """Mantel and Haenszel's, over the combinations of the given columns."""
    low: float
    high: float
    crude_odds_ratio: float
    """In the two-way table."""
    crude_low: float
    crude_high: float
    uniform_p: float
    """Breslow and Day's test that the odds ratio is the same in every combination, with Tarone's correction."""


def association(
    data: pd.DataFrame | Cases,
    first: Name,
    second: Name,
    given: Name | Iterable[Name] = (),
    *,
    count: Name | None = None,
    confidence: float = 0.95,
) -> Association:
    """With two levels each, the last levels are compared. With more, the two that attract each other the most."""
    if not 0 < confidence < 1:
        raise DataError(f"The confidence must lie between 0 and 1, such as 0.95. It is {confidence}.")
    cases = as_cases(data, [first, second, *as_names(given)], count)
    a, b, others = disjoint(cases.names, cases.places([first]), cases.places([second]), cases.places(given))
    slices = slices_of(cases, a, b, others)
    slices = slices[slices.any(axis=(1, 2))]
    row, column = (1, 1) if slices.shape[1:] == (2, 2) else _most_attracted(slices)
    both, in_row, in_column = slices[:, row, column], slices[:, row].sum(axis=1), slices[:, :, column].sum(axis=1)
    fourfold = np.array([both, in_row - both, in_column - both, slices.sum(axis=(1, 2)) - in_row - in_column + both])
    fourfold, z = np.maximum(fourfold, 0), float(scipy.special.ndtri((1 + confidence) / 2))
    crude = fourfold.sum(axis=1, keepdims=True)
    with np.errstate(divide="ignore", invalid="ignore"):
        share, other_share = (crude[[0, 2]] / (crude[[0, 2]] + crude[[1, 3]])).ravel().tolist()
        pooled = _pooled(fourfold, z)
        figures = share, other_share, *pooled, *_pooled(crude, z), _uniform_p(fourfold, pooled[0])
    levels = cases.levels[a[0]].tolist()[row], cases.levels[b[0]].tolist()[column]
    return Association(first, second, cases.named(others), *levels, *figures)


def _most_attracted(slices: np.ndarray) -> tuple[int, int]:
    """The cell with the largest standardised excess over independence. Of equals, the last."""
    total = slices.sum(axis=(1, 2), keepdims=True)
    rows, columns = slices.sum(axis=2, keepdims=True) / total, slices.sum(axis=1, keepdims=True) / total
    expected = total * rows * columns
    spread = np.sqrt(np.maximum(expected * (1 - rows) * (1 - columns), 0).sum(axis=0))
    excess = np.divide((slices - expected).sum(axis=0), spread, out=np.zeros_like(spread), where=spread > 1e-9)
    return divmod(int(np.flatnonzero(excess >= excess.max() - 1e-9)[-1]), excess.shape[1])


def _pooled(fourfold: np.ndarray, z: float) -> tuple[float, float, float]:
    """With the interval of Robins, Breslow and Greenland (1986), which for one table is Woolf's."""
    a, b, c, d = fourfold
    total = fourfold.sum(axis=0)
    along, across, p = a * d / total, b * c / total, (a + d) / total
    r, s = along.sum(), across.sum()
    if not (r and s):
        return float(r / s), math.nan, math.nan
    variance = (p @ along / r**2 + (p @ across + (1 - p) @ along) / (r * s) + (1 - p) @ across / s**2) / 2
    factor = np.exp(z * np.sqrt(variance))
    return float(r / s), float(r / s / factor), float(r / s * factor)


def _uniform_p(fourfold: np.ndarray, ratio: float) -> float:
    a, b, c, d = fourfold
    # A table in which some cell expects under one case would spoil the chi-square.
    a, b, c, d = fourfold[:, np.minimum(a + b, c + d) * np.minimum(a + c, b + d) >= a + b + c + d]
    if len(a) < 2 or not 0 < ratio < math.inf:
        return math.nan
    # The count that has the pooled odds ratio with each table's margins, in a form that also holds at 1.
    linear, product = ratio * (2 * a + b + c) + d - a, ratio * (a + b) * (a + c)
    fitted = 2 * product / (linear + np.sqrt(np.maximum(linear**2 + 4 * (1 - ratio) * product, 0)))
    excess = a - fitted
    variance = 1 / (1 / fitted + 1 / (b + excess) + 1 / (c + excess) + 1 / (d - excess))
    statistic = float((excess**2 / variance).sum() - excess.sum() ** 2 / variance.sum())
    return p_value(max(statistic, 0), len(a) - 1)
