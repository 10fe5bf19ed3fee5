"""The cases of a study, coded once. Every fit and test asks them for the small tables that it needs."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ..errors import DataError, suggestion
from .cells import MAX_CELLS, Cells, Columns, sum_n_log_n, too_large
from .coding import checked_counts, coded, unstrided, without_unused
from .counting import Counter

Name = Any  # of a column, as the DataFrame has it
Edge = tuple[Name, Name]

MAX_LEVELS = 1000
_FEW_LEVELS = 10
_ROWS_PER_CELL = 16  # from here on, it pays to work on the distinct cells
_NAMES_LISTED = 8


class Cases:
    """Columns go by their position in order of name, so that their order in the table never matters."""

    def __init__(self, order: Sequence[Name], levels: Sequence[pd.Index], cells: Cells) -> None:
        self.order = tuple(order)  # as the user has them
        self.names = tuple(sorted(order, key=str))
        self.levels, self.sizes = tuple(levels), cells.sizes
        self.everything: Columns = tuple(range(len(order)))
        self.total = float(cells.rows if cells.counts is None else cells.counts.sum())
        self.whole = cells.counts is None or bool((cells.counts % 1 == 0).all())
        if cells.span(self.everything) * _ROWS_PER_CELL <= cells.rows:
            cells = cells.merged(self.everything)
        self.cells, self.counter = cells, Counter(cells)
        self.table, self.span = self.counter.table, cells.span
        self.rows_dropped, self.cases_dropped = 0, 0.0
        self.notes: tuple[str, ...] = ()
        self.remembered: dict[Hashable, Any] = {}

    @cached_property
    def _places(self) -> dict[Name, int]:
        return {name: at for at, name in enumerate(self.names)}

    def place(self, name: Name) -> int:
        if not isinstance(name, Hashable) or name not in self._places:
            raise no_column(name, self.order)
        return self._places[name]

    def places(self, names: Name | Iterable[Name]) -> Columns:
        return tuple(sorted({self.place(name) for name in as_names(names)}))

    def named(self, columns: Iterable[int]) -> tuple[Name, ...]:
        return tuple([self.names[column] for column in columns])

    def edge(self, columns: Sequence[int]) -> Edge:
        return self.names[columns[0]], self.names[columns[1]]

    def edges(self, pairs: Iterable[Sequence[Name]]) -> set[tuple[int, int]]:
        edges = set()
        for pair in pairs:
            if len(places := self.places(pair) if not isinstance(pair, str) else ()) != 2:
                raise DataError(f'An edge joins two different columns, such as ("a", "b"). This is not one: {pair!r}.')
            edges.add(places)
        return edges

    def check_size(self, columns: Columns, what: str) -> None:
        if self.span(columns) > MAX_CELLS:
            raise too_large(self.span(columns), what, "Use fewer columns, or merge some levels.")

    def occupied(self, columns: Columns) -> Cells:
        if self._is_small(columns):
            return Cells.of(self.table(columns), columns, self.sizes)
        return self.cells.merged(columns)

    def sum_n_log_n(self, columns: Columns) -> float:
        key = "n log n", columns
        if key not in self.remembered:
            is_small = self._is_small(columns)
            self.remembered[key] = sum_n_log_n(self.table(columns)) if is_small else self.cells.sum_n_log_n(columns)
        return self.remembered[key]

    def _is_small(self, columns: Columns) -> bool:
        return len(columns) < 32 and self.span(columns) <= max(self.cells.rows, 4096)


def as_names(names: Name | Iterable[Name]) -> list[Name]:
    return [names] if isinstance(names, str) or not isinstance(names, Iterable) else list(names)


def no_column(name: Name, known: Iterable[Name]) -> DataError:
    return DataError(f'There is no column "{name}". {suggestion(name, known)}')


def quoted(names: Sequence[Name]) -> str:
    more = f" and {len(names) - _NAMES_LISTED} more" if len(names) > _NAMES_LISTED else ""
    return ", ".join(f'"{name}"' for name in names[:_NAMES_LISTED]) + more


def written(columns: Iterable[Name]) -> str:
    """An edge or a generator, as in a model formula."""
    return ":".join(map(str, columns))


def as_cases(data: "pd.DataFrame | Cases", columns: Iterable[Name] | None, count: Name | None) -> Cases:
    return data if isinstance(data, Cases) else tabulate(data, columns, count=count)


def tabulate(data: pd.DataFrame, columns: Iterable[Name] | None = None, *, count: Name | None = None) -> Cases:
    """Codes a table with one row for each case, or with the number of cases in the column `count`.

    Repeated cells add up, and rows with an empty cell are left out. Every function here takes the result in
    place of a DataFrame, which saves counting the same margins again.
    """
    if not isinstance(data, pd.DataFrame):
        raise DataError(f"The data must be a pandas DataFrame, not {type(data).__name__}.")
    wanted = [name for name in data.columns if name != count] if columns is None else as_names(columns)
    for name in [*wanted, *([] if count is None else [count])]:
        if not isinstance(name, Hashable) or name not in data.columns:
            raise no_column(name, data.columns)
        if not isinstance(data.columns.get_loc(name), int):
            raise DataError(f'Several columns are called "{name}". Rename them.')
    if count in wanted:
        raise DataError(f'"{count}" holds the counts, so it cannot be one of the columns to study.')
    counts = None if count is None else checked_counts(pd.Series(data[count]))
    chosen = set(wanted)
    found = {own.name: coded(own) for own in unstrided([own for name, own in data.items() if name in chosen])}
    cases = cases_of(found, counts, len(data))
    for name, levels in zip(cases.names, cases.levels, strict=True):
        _check_levels(name, levels, len(data) - cases.rows_dropped, cases, has_counts=counts is not None)
    return cases


def cases_of(columns: dict[Name, tuple[np.ndarray, pd.Index]], counts: np.ndarray | None, rows: int) -> Cases:
    """From columns that are coded already. It takes any column for categories, whatever its levels."""
    if not columns:
        raise DataError("There is no column to study. Name at least two.")
    has_cases = np.ones(rows, dtype=bool) if counts is None else counts > 0
    kept, gaps = has_cases.copy(), []
    for name, (codes, _) in columns.items():
        if rows and codes.min() < 0 and (has_cases & (codes < 0)).any():
            kept &= codes >= 0
            gaps.append(name)
    if not kept.any():
        if not gaps:
            raise DataError("The table holds no cases. Give it rows, or counts above 0.")
        worst = sorted(gaps, key=lambda name: -int((columns[name][0] < 0).sum()))
        raise DataError(f"No row is complete. Leave out the columns with the most empty cells: {quoted(worst)}.")
    positions = slice(None) if kept.all() else np.flatnonzero(kept)
    names = sorted(columns, key=str)
    used = [without_unused(columns[name][0][positions], columns[name][1]) for name in names]
    sizes = [len(levels) for _, levels in used]
    codes = {at: _unsigned(cells, sizes[at]) for at, (cells, _) in enumerate(used)}
    weights = None if counts is None or (counts[positions] == 1).all() else counts[positions]
    cases = Cases(list(columns), [levels for _, levels in used], Cells(codes, weights, sizes, len(codes[0])))
    lost = has_cases & ~kept
    cases.rows_dropped = int(np.count_nonzero(lost))
    cases.cases_dropped = float(cases.rows_dropped if counts is None else counts[lost].sum())
    cases.notes = tuple(_notes(cases, gaps, rows))
    return cases


def _unsigned(codes: np.ndarray, levels: int) -> np.ndarray:
    return codes.view(np.uint8) if codes.dtype == np.int8 else codes.astype(np.min_scalar_type(levels))


def _notes(cases: Cases, gaps: list[Name], rows: int) -> Iterable[str]:
    if gaps:
        yield f"Rows left out for empty cells: {cases.rows_dropped:,} of {rows:,}. The gaps are in {quoted(gaps)}."
    if constant := [name for name, size in zip(cases.names, cases.sizes, strict=True) if size == 1]:
        yield f"A column with one level stands alone and tells nothing: {quoted(constant)}."
    if many := [name for name, size in zip(cases.names, cases.sizes, strict=True) if size > _FEW_LEVELS]:
        yield f"Each value counts as a level of its own, and there are over {_FEW_LEVELS} in {quoted(many)}."
    if not cases.whole:
        yield "Some counts are not whole numbers. The p-values hold only for true counts of cases."


def _check_levels(name: Name, levels: pd.Index, rows: int, cases: Cases, has_counts: bool) -> None:
    if len(levels) <= _FEW_LEVELS:
        return
    start = f'Column "{name}" has {len(levels):,} different values'
    is_numeric = pd.api.types.infer_dtype(levels) in ("integer", "floating", "mixed-integer-float", "decimal")
    if is_numeric and (np.asarray(levels, dtype=float) % 1 != 0).any():
        raise DataError(f"{start} with fractions, so it is a measurement. Cut it into a few groups, or leave it out.")
    if 2 * len(levels) > max(cases.total, rows) or (len(levels) == rows and len(cases.names) > 1):
        hint = f' If it holds the number of cases, give count="{name}".' if is_numeric and not has_counts else ""
        raise DataError(f"{start} in {rows:,} rows, so it looks like an identifier. Leave it out, or group it.{hint}")
    if len(levels) > MAX_LEVELS:
        raise DataError(f"{start}, and the limit is {MAX_LEVELS:,}. Merge them into a few groups, or leave it out.")
