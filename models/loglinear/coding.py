"""Turns one column into level numbers, and checks a column of counts."""

import numpy as np
import pandas as pd

from ..display import rows_text
from ..errors import DataError

_BLOCK_ROWS = 4096
_MOST_COUNT = 1e15  # past this, floats no longer hold every whole number


def coded(series: pd.Series) -> tuple[np.ndarray, pd.Index]:
    """The level of each row, -1 for an empty cell, and the levels in order. A level may have no row."""
    if isinstance(series.dtype, pd.CategoricalDtype):
        codes, levels = np.asarray(series.array.codes), series.cat.categories  # pyright: ignore[reportAttributeAccessIssue]
        return _as_read(codes, levels, np.arange(len(levels)))
    if isinstance(series.dtype, np.dtype) and series.dtype.kind in "biuf" and len(series):
        values = series.to_numpy()
        with np.errstate(invalid="ignore"):
            small = values.astype(np.int8)
        if small.min() >= 0 and (small == values).all():  # Small whole numbers are their own codes.
            return small, pd.Index(np.arange(int(small.max()) + 1).astype(values.dtype))
    try:
        codes, levels = pd.factorize(series)
    except TypeError:
        raise DataError(f'Column "{series.name}" holds lists or the like. Give one word or number in a cell.') from None
    levels = pd.Index(levels)
    try:
        order = levels.argsort()
    except TypeError:
        order = levels.map(str).argsort()
    return _as_read(codes, levels, order)


def _as_read(codes: np.ndarray, levels: pd.Index, order: np.ndarray) -> tuple[np.ndarray, pd.Index]:
    """Puts the levels in this order. Blank text is an empty cell, and levels that read alike (1 and "1") are one."""
    new = _ranks(order, len(levels))
    if levels.dtype.kind == "O":
        texts = np.array([str(level).strip() or None for level in levels.take(order).tolist()], dtype=object)
        new[order] = pd.factorize(texts)[0]
        ranks, firsts = np.unique(new[order], return_index=True)
        order = order[firsts[ranks >= 0]]
    is_same = codes.dtype == np.int8 and np.array_equal(new, np.arange(len(levels)))
    return codes if is_same else recoded(codes, new), levels.take(order)


def unstrided(columns: list[pd.Series]) -> list[pd.Series]:
    """Columns of one array that is stored row by row are slow to read one by one. They are copied in blocks of rows."""
    arrays = {at: own.to_numpy() for at, own in enumerate(columns) if isinstance(own.dtype, np.dtype)}
    copies = {at: np.empty_like(own) for at, own in arrays.items() if own.strides[0] > 8 * own.itemsize}
    for start in range(0, len(columns[0]) if copies else 0, _BLOCK_ROWS):
        for at, copy in copies.items():
            copy[start : start + _BLOCK_ROWS] = arrays[at][start : start + _BLOCK_ROWS]
    return [pd.Series(copies[at], name=own.name, copy=False) if at in copies else own for at, own in enumerate(columns)]


def recoded(codes: np.ndarray, new: np.ndarray) -> np.ndarray:
    """`new` has the new code for each old one. An empty cell stays empty."""
    return np.append(new, -1).astype(np.min_scalar_type(-len(new) - 2))[codes]


def without_unused(codes: np.ndarray, levels: pd.Index) -> tuple[np.ndarray, pd.Index]:
    if len(levels) <= 8:  # A few comparisons are faster than a tally.
        used = [level for level in range(len(levels)) if (codes[:4096] == level).any() or (codes == level).any()]
    else:
        used = np.flatnonzero(np.bincount(codes.astype(np.intp) + 1)[1:]).tolist()
    if len(used) == len(levels):
        return codes, levels
    if used and used[-1] - used[0] == len(used) - 1 and codes.min() >= 0:
        return codes - used[0], levels.take(used)
    return recoded(codes, _ranks(used, len(levels))), levels.take(used)


def _ranks(order: np.ndarray | list[int], size: int) -> np.ndarray:
    ranks = np.full(size, -1)
    ranks[order] = np.arange(len(order))
    return ranks


def checked_counts(series: pd.Series, row_numbers: np.ndarray | None = None) -> np.ndarray:
    """`row_numbers` say what to call each row in a message; by default the first is 1."""
    numbers = pd.Series(pd.to_numeric(series.astype(object) if series.dtype.kind in "OM" else series, errors="coerce"))
    counts = numbers.to_numpy(dtype=float, na_value=np.nan)
    for wrong, fault in (
        (series.isna().to_numpy(), "has no count in {}. Write 0 for a cell with no cases"),
        (np.isnan(counts), "holds something that is not a number in {}. Write the number of cases there"),
        (counts < 0, "has a negative count in {}. A count is 0 or more, so correct it"),
        (counts > _MOST_COUNT, "has a count that is too large in {}. Correct it"),
    ):
        if wrong.any():
            rows = np.flatnonzero(wrong) if row_numbers is None else row_numbers[wrong] - 1
            raise DataError(f'The count column "{series.name}" {fault.format(rows_text(rows))}.')
    return counts
