"""Puts rows in groups and in order, by their content or by another column of the table."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from ..columns import Column, read_levels
from ..errors import DataError
from .design import Design


def content_ranks(columns: Iterable[np.ndarray], n: int) -> np.ndarray:
    """Each row's rank by the first column, then by the next. Equal rows share a rank, and no rank is skipped."""
    ranks = np.zeros(n, dtype=np.intp)
    for column in columns:
        ranks = np.unique(ranks * n + np.unique(column, return_inverse=True)[1], return_inverse=True)[1]
        if ranks.max() == n - 1:
            break
    return ranks


def content_order(design: Design, *last: np.ndarray) -> np.ndarray:
    """Positions of the rows, sorted so that neither their order in the table nor their units matter."""
    return np.argsort(content_ranks([design.observed, *design.x.T, *last], design.n), kind="stable")


def levels_on(design: Design, column: ArrayLike) -> Column:
    """A whole column of the design's source table, as sorted levels on the design's rows."""
    series = column if isinstance(column, pd.Series) else pd.Series(column)
    if len(series) != design.origin.size:
        raise DataError(
            f"The column has {len(series):,} values, but the table has {design.origin.size:,} rows. "
            "Give one value for each row of the table."
        )
    return read_levels(str(series.name), series.iloc[design.rows])


def unit_codes(design: Design, units: ArrayLike) -> np.ndarray:
    """Each row's unit, numbered from 0. A row whose unit is empty is a unit of its own."""
    column = levels_on(design, units)
    codes, unknown = column.values.copy(), column.missing
    order = content_order(design) if unknown.any() else np.arange(design.n)
    codes[order[unknown[order]]] = len(column.levels) + np.arange(unknown.sum())
    return codes


def periods(times: pd.Series, count: int) -> pd.Series:
    """Cuts dates or numbers into at most `count` periods with about equal numbers of rows, named by their ends."""
    column = read_levels(str(times.name), times)
    sizes = np.bincount(column.values[~column.missing])
    period = np.unique((np.cumsum(sizes) - sizes / 2) * count // max(sizes.sum(), 1), return_inverse=True)[1]
    texts = np.array([level.removesuffix(" 00:00:00") for level in column.levels], dtype=object)
    spans = [texts[period == index] for index in np.unique(period)]
    names = [" to ".join(dict.fromkeys([span[0], span[-1]])) for span in spans]
    codes = np.append(period, -1)[column.values]
    return pd.Series(pd.Categorical.from_codes(codes, pd.Index(names), ordered=True), times.index, name=times.name)
