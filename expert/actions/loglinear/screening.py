"""Facts about the columns of a table, before any of them is taken for categories."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from typing import Literal

import numpy as np
import pandas as pd

from ....models import loglinear
from ....models.loglinear.cases import MAX_LEVELS
from ....models.loglinear.coding import checked_counts, coded, without_unused
from ...knowledge.literals import spelt_like
from ...tables import Table, as_written
from ..records import tabled
from ..registry import Columns, Names, Numbers, Result, action


class Coded:
    """One column of the table as level numbers."""

    def __init__(self, table: Table, name: str) -> None:
        self.name, self._table, self._about = name, table, table.column(name)
        self.kind = "text" if self._about.kind in ("boolean", "empty") else self._about.kind
        if name in table.bounds:  # "< 5" is a level of its own.
            alone = {"columns": (self._about,), "bounds": {name: table.bounds[name]}, "strays": {}}
            table = replace(table, frame=table.frame[[name]], **alone)
            cells = as_written(table)[name]
        else:
            cells = table.frame[name]
        self.codes, self.levels = without_unused(*coded(pd.Series(cells)))

    @cached_property
    def labels(self) -> list[str]:
        """In the user's own spelling."""
        if words := self._about.words:
            return [words[int(level)] for level in self.levels]
        return [f"{level:.15g}" if isinstance(level, float) else str(level) for level in self.levels.tolist()]

    @cached_property
    def ends(self) -> tuple[np.ndarray, np.ndarray]:
        """The least and the most that each cell of a number column can be."""
        if bounds := self._table.bounds.get(self.name):
            return bounds.low, np.where(bounds.high_open, np.nextafter(bounds.high, -np.inf), bounds.high)
        values = self._table.frame[self.name].to_numpy(dtype=float)
        return values, values

    @property
    def distinct(self) -> int:
        return len(self.levels)

    @cached_property
    def missing(self) -> int:
        return int(np.count_nonzero(self.codes < 0))

    @cached_property
    def _numbers(self) -> np.ndarray:
        is_plain = self.kind == "number" and self.name not in self._table.bounds
        return self.levels.to_numpy(dtype=float) if is_plain else np.zeros(0)

    @property
    def whole(self) -> bool:
        return bool(len(self._numbers) and np.isfinite(self._numbers).all() and (self._numbers % 1 == 0).all())

    @property
    def smallest(self) -> float:
        return self._numbers[0] if len(self._numbers) else math.nan

    @property
    def largest(self) -> float:
        return self._numbers[-1] if len(self._numbers) else math.nan

    @property
    def row_counter(self) -> bool:
        return self.whole and self.distinct == len(self.codes) == self.largest - self.smallest + 1

    @property
    def single_levels(self) -> Names:
        """In a long column, the first rows mostly show that no level is rare, which saves counting the rest."""
        has_few = self.kind == "text" and self.distinct <= MAX_LEVELS
        if not has_few or (self._rows_by_level(self.codes[:4096]) > 1).all():
            return ()
        return tuple(sorted(compress(self.labels, self._rows_by_level(self.codes) == 1)))

    def _rows_by_level(self, codes: np.ndarray) -> np.ndarray:
        return np.bincount(codes[codes >= 0], minlength=self.distinct)


@dataclass(frozen=True)
class ColumnFacts(Columns):
    name: Sequence[str]
    kind: Sequence[Literal["number", "text", "date"]]
    distinct: Numbers
    missing: Numbers
    whole: Sequence[bool]
    smallest: Numbers
    largest: Numbers
    row_counter: Sequence[bool]
    other_cells: Numbers  # combinations of the levels of all other columns
    single_levels: Sequence[Names]  # those that stand in only one row


@dataclass(frozen=True, eq=False)
class Survey(Result):
    rows: int
    columns: ColumnFacts
    _table: Table
    _coded: dict[str, Coded]

    def __getitem__(self, name: str) -> Coded:
        self._table.column(name)
        return self._coded[name]

    def counts(self, name: str | None) -> np.ndarray | None:
        if name is None:
            return None
        has_words = name in self._table.strays or name in self._table.bounds
        return checked_counts(
            pd.Series((as_written(self._table) if has_words else self._table.frame)[name]), self._table.rows
        )


def as_number(whole: int) -> float:
    """The cells of a wide table can outnumber the largest float."""
    return float(whole) if whole < 1e308 else math.inf


@action("loglinear.survey")
def survey(data: Table) -> Survey:
    found = {column.name: Coded(data, column.name) for column in data.columns}
    cells = math.prod(max(column.distinct, 1) for column in found.values())
    facts = tabled(ColumnFacts, found.values(), other_cells=lambda own: as_number(cells // max(own.distinct, 1)))
    return Survey(len(data.frame), facts, data, found)


@action("loglinear.read_columns")
def read_columns(table: Survey, names: Names) -> Names:
    """The names as the table spells them."""
    return tuple(table[spelt_like(name, table.columns.name) or name].name for name in names)


@action("loglinear.lists_cells")
def lists_cells(table: Survey, columns: Names, chance_repeats: float) -> bool:
    """Whether each row is another combination of these columns: all of them, or too many to be distinct by chance."""
    cells = as_number(math.prod(max(table[name].distinct, 1) for name in columns))
    if not table.rows <= cells <= max(table.rows, math.comb(table.rows, 2) / chance_repeats):
        return False
    return not pd.DataFrame({name: table[name].codes for name in columns}).duplicated().any()


@dataclass(frozen=True)
class Copies(Columns):
    name: Sequence[str]
    source: Sequence[str]
    source_levels: Numbers


@action("loglinear.copies")
def copies(table: Survey, columns: Names, count: str | None) -> Copies:
    """The columns whose level follows from that of another."""
    counts = table.counts(count)
    rows = slice(None) if counts is None else np.flatnonzero(counts)
    codes = {name: table[name].codes[rows] for name in columns}
    sizes = {name: len(without_unused(codes[name], table[name].levels)[1]) for name in columns}
    found = loglinear.determined({name: own for name, own in codes.items() if sizes[name] > 1}, sizes)
    return Copies(list(found), list(found.values()), np.array([sizes[name] for name in found.values()], dtype=float))


@dataclass(frozen=True)
class Ranges(Columns):
    name: Sequence[str]
    distinct: Numbers
    smallest: Numbers
    largest: Numbers
    even_cuts: Sequence[str]


@action("loglinear.ranges")
def ranges(table: Survey, columns: Names, count: str | None, groups: int) -> Ranges:
    """For number columns, the cut points that make groups of nearly equal size."""
    counts, lines = table.counts(count), []
    for name in columns:
        values = np.where(np.isfinite((ends := table[name].ends)[0]), *ends)
        known = np.isfinite(values) if counts is None else np.isfinite(values) & (counts > 0)
        levels, places = np.unique(values[known], return_inverse=True)
        below = np.cumsum(np.bincount(places, None if counts is None else counts[known]))
        wanted = below[-1:] * np.arange(1, groups) / groups if len(levels) > 1 else ()
        gaps = sorted({int(np.abs(below[:-1] - share).argmin()) for share in wanted})
        cuts = ", ".join(_roundest(levels[gap], levels[gap + 1]) for gap in gaps)
        lines.append((table[name].distinct, *(levels[[0, -1]] if len(levels) else [math.nan] * 2), cuts))
    distinct, smallest, largest = (np.array([line[at] for line in lines], dtype=float) for at in range(3))
    return Ranges(columns, distinct, smallest, largest, [line[3] for line in lines])


def _roundest(low: float, high: float) -> str:
    """A number with few digits that is above `low` and at most `high`."""
    rounded = (float(f"{near:.{digits}g}") for digits in range(1, 16) for near in (high, (low + high) / 2))
    return f"{next((number for number in rounded if low < number <= high), high):.15g}"


@dataclass(frozen=True)
class GapsByColumn(Columns):
    name: Sequence[str]
    share: Numbers


@dataclass(frozen=True)
class Gaps(Result):
    lost_share: float  # of the cases, if incomplete rows are left out
    columns: GapsByColumn
    worst: Names  # without these, at most `bearable` is lost


@action("loglinear.gaps")
def gaps(table: Survey, columns: Names, count: str | None, bearable: float) -> Gaps:
    counts = table.counts(count)
    weights = np.ones(table.rows) if counts is None else counts
    total = weights.sum() or 1
    shares = {name: weights[table[name].codes < 0].sum() / total for name in sorted(columns) if table[name].missing}
    names = sorted((name for name in shares if shares[name]), key=shares.__getitem__)
    lost, worst = np.zeros(table.rows, dtype=bool), []
    for name in names:
        lost |= table[name].codes < 0
        if weights[lost].sum() > bearable * total:
            worst.insert(0, name)
    by_column = GapsByColumn(names[::-1], np.array([shares[name] for name in names[::-1]]))
    return Gaps(float(weights[lost].sum() / total), by_column, tuple(worst))
