"""From a table's cells to a recogniser's features, in training and for a new file."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from ....models.errors import DataError, suggestion
from ...knowledge.literals import folded, spelt_like
from ...knowledge.wording import listed
from ...tables import Table, as_text, parse_number
from ..registry import Names
from .lazy import recognition

_HAIR = 1e-6  # of a limit; enough to keep "< 0.5" apart from 0.5


def texts(data: Table, name: str) -> pd.Series:
    """Every cell as a word. Among codes such as 1 and 2, the cells "2a" and "< 1" are words too."""
    is_empty = data.frame[name].isna().to_numpy() & ~is_bound(data, name)
    if name in data.strays:
        is_empty[data.strays[name].index] = False
    return as_text(data, name).astype(object).mask(is_empty)


def numbers(data: Table, name: str, known: np.ndarray | None = None) -> np.ndarray:
    """A cell such as "< 0.5" counts as the median of the `known` values under 0.5, by default the column's own.

    If there are none, it lies just under 0.5. That keeps its place in the order, and invents no distance.
    """
    values = data.frame[name].to_numpy(dtype=float, na_value=np.nan, copy=True)
    if ends := data.bounds.get(name):
        known, rows = values.copy() if known is None else known, np.flatnonzero(is_bound(data, name))
        is_above = np.isinf(ends.high[rows])
        limits = pd.Series(rows).groupby([is_above, np.where(is_above, ends.low[rows], ends.high[rows])])
        for (above, limit), cells in limits:  # pyright: ignore[reportGeneralTypeIssues]
            beyond = known[known > limit if above else known < limit]
            hair = _HAIR * (abs(limit) or 1) * (1 if above else -1)
            values[cells] = np.median(beyond) if len(beyond) else limit + hair
    return values


def is_bound(data: Table, name: str) -> np.ndarray:
    lacks_value = data.frame[name].isna().to_numpy()
    return lacks_value & (~np.isnan(data.bounds[name].low) if name in data.bounds else False)


def training_frame(data: Table, features: Names, categories: Names = ()) -> pd.DataFrame:
    def cells(name: str) -> Any:
        if name in categories:
            return texts(data, name)
        return numbers(data, name) if data.column(name).kind == "number" else data.frame[name]

    # In order of name, so that the order of the columns in the file changes nothing.
    frame = pd.DataFrame({name: cells(name) for name in sorted(features)}, index=data.frame.index)
    return _finite(frame, data)


def _find_columns(model: "recognition.Recogniser", data: Table) -> dict[str, str]:
    """For each feature its column, whatever the letter case and spacing."""
    spare = [column.name for column in data.columns if column.name not in model.features_]
    found = {name: name if name in data.frame else spelt_like(name, spare) for name in model.features_}
    if absent := [name for name, column in found.items() if column is None]:
        hint = suggestion(absent[0], [name for name in spare if name not in found.values()])
        advice = f"{hint} If so, rename it." if hint.startswith("Did") else "Add what is missing. Cells may be empty."
        names = listed([f'"{name}"' for name in absent], "or")
        raise DataError(f"{data.name} has no column {names}, which the recogniser needs. {advice}")
    return {name: column for name, column in found.items() if column is not None}


@dataclass(frozen=True, eq=False)
class NewRows:
    frame: pd.DataFrame  # each feature as the kind that it had in training
    unreadable: np.ndarray  # a mask of the cells that are no numbers but should be
    bounds: pd.DataFrame  # the text of each cell such as "< 0.5", for the features that have one


def new_rows(model: "recognition.Recogniser", data: Table, units: Mapping[str, str]) -> NewRows:
    columns, samples = _find_columns(model, data), model.samples_
    frame, bounds, unreadable = {}, {}, np.zeros((len(data.frame), len(columns)), dtype=bool)
    for feature, known, mask in zip(samples.features, samples.values.T, unreadable.T, strict=True):
        column = data.column(columns[feature.name])
        if column.unit and folded(column.unit) != folded(unit := units.get(feature.name, column.unit)):
            raise DataError(
                f'{data.name}: the column "{column.name}" is in {column.unit}, but the recogniser learnt it in {unit}. '
                "Convert the column. If the two units mean the same, write it in the same way."
            )
        if feature.levels:
            frame[feature.name] = _levels(feature, data, column.name)
        elif column.kind in ("number", "boolean", "empty"):
            frame[feature.name] = numbers(data, column.name, known)
            if column.name in data.bounds:
                bounds[feature.name] = texts(data, column.name).where(is_bound(data, column.name))
            mask[data.strays[column.name].index if column.name in data.strays else []] = True
        else:
            words = texts(data, column.name)
            frame[feature.name] = _parsed(words)
            mask[:] = words.notna() & frame[feature.name].isna()
    index = data.frame.index
    return NewRows(_finite(pd.DataFrame(frame, index=index), data), unreadable, pd.DataFrame(bounds, index=index))


def _levels(feature: "recognition.Feature", data: Table, name: str) -> Any:
    """A file with few rows may show "007" as the number 7, or "yes" and "no" without the third answer."""
    kind, words = data.column(name).kind, texts(data, name)
    if kind == "boolean" and not any(spelt_like(word, feature.levels) for word in words.dropna().unique()):
        return data.frame[name]
    if kind != "number":
        return words
    by_value = _parsed(pd.Series(feature.levels, feature.levels)).dropna().drop_duplicates(keep=False)
    respelt = data.frame[name].map(dict(zip(by_value, by_value.index, strict=True)).get)
    return words.where(words.isin(feature.levels) | respelt.isna(), respelt)


def _parsed(words: pd.Series) -> pd.Series:
    return words.map({word: parse_number(word) for word in words.dropna().unique()}).astype(float)


def _finite(frame: pd.DataFrame, data: Table) -> pd.DataFrame:
    """The models would count rows from the first sample. People count them as a spreadsheet does."""
    for name, cells in frame.select_dtypes(float).items():
        if (infinite := np.flatnonzero(np.isinf(cells))).size:
            place = f'{data.name}, row {data.rows[infinite[0]]}, column "{name}"'
            raise DataError(f"{place}: the value is infinite. Correct it, or leave the cell empty.")
    return frame
