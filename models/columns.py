"""Turns the columns of a DataFrame into plain arrays. Past this point the arithmetic needs no pandas."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd

from .errors import DataError, suggestion

Kind = Literal["number", "factor", "date"]

_NUMBERS = {"integer", "floating", "mixed-integer-float", "decimal", "empty"}
_DATES = {"datetime64", "datetime", "date", "timedelta64", "timedelta", "time", "period"}


@dataclass(frozen=True, eq=False)
class Column:
    """Numbers with NaN for an empty cell, or else positions in `levels` with -1 for an empty cell."""

    name: str
    kind: Kind
    values: np.ndarray
    levels: tuple[str, ...] = ()

    @property
    def missing(self) -> np.ndarray:
        return np.isnan(self.values) if self.kind == "number" else self.values < 0

    def on(self, rows: np.ndarray) -> "Column":
        """The column on some rows (positions or a mask), with only the levels that are left."""
        values = self.values[rows]
        if self.kind == "number":
            return Column(self.name, self.kind, values)
        present = np.unique(values[values >= 0])
        codes = np.where(values < 0, -1, np.searchsorted(present, values))
        return Column(self.name, self.kind, codes, tuple(self.levels[code] for code in present))


def named_columns(frame: pd.DataFrame) -> dict[str, pd.Series]:
    """The columns by name. A name that is not text, such as 0, is known by its text."""
    columns = {str(name): series for name, series in frame.items()}
    if len(columns) < frame.shape[1]:
        name, count = Counter(map(str, frame.columns)).most_common(1)[0]
        raise DataError(f'{count} columns are named "{name}". Give each column its own name.')
    return columns


def find_column(columns: Mapping[str, pd.Series], name: str) -> pd.Series:
    if name not in columns:
        raise DataError(f'The table has no column "{name}". {suggestion(name, columns)}')
    return columns[name]


def read_column(name: str, series: pd.Series) -> Column:
    """Text, categories and true/false become a factor. Dates become ranks, which keep their order."""
    kind = kind_of(series)
    if kind == "number":
        plain = series.dtype == np.float64
        return Column(name, kind, series.to_numpy() if plain else series.to_numpy(dtype=float, na_value=np.nan))
    return read_levels(name, series, kind)


def read_levels(name: str, series: pd.Series, kind: Kind = "factor") -> Column:
    """Any column as levels in sort order. Ordered categories keep their own order. Blank text is an empty cell."""
    if series.dtype.kind in "fiu":
        codes, found = pd.factorize(series, sort=True)
        return Column(name, kind, codes, tuple(map(_level_text, found.tolist())))
    codes, found = pd.factorize(series)
    if isinstance(found, pd.CategoricalIndex) and found.ordered:
        ranked = list(found.sort_values())
    else:
        ranked = sorted(found.tolist(), key=_sort_key)
    levels = tuple(dict.fromkeys(text for text in map(_level_text, ranked) if text.strip()))
    position = {level: code for code, level in enumerate(levels)}
    recoded = np.array([*(position.get(_level_text(value), -1) for value in found.tolist()), -1])
    return Column(name, kind, recoded[codes], levels)


def kind_of(series: pd.Series) -> Kind:
    if series.dtype.kind in "fiu":
        return "number"
    inferred = pd.api.types.infer_dtype(series, skipna=True)
    return "number" if inferred in _NUMBERS else "date" if inferred in _DATES else "factor"


def choose_predictors(
    columns: Mapping[str, pd.Series], response: str | None, predictors: Iterable[str] | None
) -> list[Column]:
    """The named predictors, or else every column but the response and the dates."""
    if predictors is None:
        names = [name for name, series in columns.items() if name != response and kind_of(series) != "date"]
    else:
        names = [predictors] if isinstance(predictors, str) else list(dict.fromkeys(map(str, predictors)))
    if response in names:
        raise DataError(f'"{response}" is the response, so it cannot be a predictor too. Leave it out of the list.')
    chosen = [read_column(name, find_column(columns, name)) for name in names]
    for column in chosen:
        if column.kind == "date":
            raise DataError(
                f'Column "{column.name}" holds dates, and a date cannot be a predictor. '
                "Leave it out, or give it as a number, such as days since the start."
            )
    return chosen


def read_response(columns: Mapping[str, pd.Series], name: str) -> Column:
    column = read_column(name, find_column(columns, name))
    if column.kind == "date":
        raise DataError(f'The response "{name}" holds dates. Choose a column of numbers.')
    if column.kind == "factor" and column.levels:
        words = [level for level in column.levels if np.isnan(pd.to_numeric(level, errors="coerce"))]  # pyright: ignore
        raise DataError(
            f'The response "{name}" holds labels, such as "{(words or column.levels)[0]}", and regression needs '
            "numbers. Choose a column of numbers. To predict a class, use the recognition plan."
        )
    return column


def gaps(columns: Iterable[Column]) -> dict[str, np.ndarray]:
    """A mask of the empty cells, for each column that has any. An infinite value is an error."""
    found = {}
    for column in columns:
        if column.kind == "number":
            if np.isfinite(column.values).all():
                continue
            if (infinite := np.flatnonzero(np.isinf(column.values))).size:
                raise DataError(
                    f'Column "{column.name}" has an infinite value in row {infinite[0] + 1} of the data. '
                    "Correct it, or leave the cell empty."
                )
        if (mask := column.missing).any():
            found[column.name] = mask
    return found


def _sort_key(value: Any) -> tuple[bool, Any]:
    is_number = isinstance(value, int | float | np.number)
    return (False, value) if is_number else (True, str(value))


def _level_text(value: Any) -> str:
    # A code is the same level whether a table holds it as 3 or, because of an empty cell, as 3.0.
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
