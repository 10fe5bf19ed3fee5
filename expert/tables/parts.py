"""Makes the parts of a long file read as the whole file would. A short file is one part."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd

from .cells import Grid
from .kinds import MIXED
from .layout import find_layout
from .options import ReadOptions
from .reader import Survey, read_frame, read_grid
from .table import Column, Reading, Table

Parts = Callable[[Survey | None], Iterator[Table]]  # Each call goes through the file from its start.
_LEAST_ADDED, _LEAST_SUMS = 3, 2


def read_parts(parts: Parts) -> Iterator[Table]:
    """A part with an empty column or a doubtful cell cannot tell by itself. Only then is the file read twice."""
    return parts(cache(lambda: _surveyed(parts(None))))


def _surveyed(tables: Iterable[Table]) -> dict[str, Column]:
    found: dict[str, Column] = {}
    for column in (column for table in tables for column in table.columns if column.kind != "empty"):
        known = found.get(column.name, column)
        decimal, order = _agreed(known.decimal, column.decimal), _agreed(known.date_order, column.date_order)
        found[column.name] = replace(known, decimal=decimal, date_order=order)
    return found


def _agreed(one: str | None, other: str | None) -> str | None:
    return MIXED if one and other and one != other else one or other


def from_frames(
    frames: Iterable[tuple[pd.DataFrame, bool]], options: ReadOptions, survey: Survey | None
) -> Iterator[Table]:
    rows = 0
    for frame, is_whole in frames:
        yield read_frame(frame, options, Reading("Parquet"), rows, None if is_whole else survey)
        rows += len(frame)


def from_grids(grids: Iterable[Grid], options: ReadOptions, survey: Survey | None) -> Iterator[Table]:
    first, sums = None, _Sums()
    for grid in grids:
        survey = None if grid.is_last and not first else survey
        layout = find_layout(grid, options, first=first)
        table = read_grid(grid, layout, options, survey)
        if not grid.is_last:
            sums.add(table)
        elif len(table.rows) and (last := int(table.rows[-1])) not in options.data_rows and sums.are_last_row(table):
            table = read_grid(grid, find_layout(grid, options, (last,), first), options, survey)
        first = first or replace(layout, cells=None)
        if len(table.rows):
            yield table


class _Sums:
    """For each column of numbers in the parts so far: its sum, and how many cells went into it."""

    def __init__(self) -> None:
        self._sums: dict[str, np.ndarray] = {}

    def add(self, table: Table) -> None:
        self._sums |= {name: self._with(name, values) for name, values in _numbers(table)}

    def are_last_row(self, table: Table) -> bool:
        """Whether the last row adds up the others, whatever it is called. One matching column could be chance."""
        matched = 0
        for name, values in _numbers(table):
            if np.isfinite(values[-1]):
                total, count = self._with(name, values[:-1])
                if not np.isclose(total, values[-1], rtol=1e-9, atol=0):
                    return False
                matched += int(count >= _LEAST_ADDED)
        return matched >= _LEAST_SUMS

    def _with(self, name: str, values: np.ndarray) -> np.ndarray:
        with np.errstate(all="ignore"):
            return np.array([np.nansum(values), np.count_nonzero(np.abs(values) > 0)]) + self._sums.get(name, 0)


def _numbers(table: Table) -> Iterator[tuple[str, np.ndarray]]:
    return ((column.name, table.frame[column.name].to_numpy()) for column in table.columns if column.kind == "number")
