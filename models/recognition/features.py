"""Reads a table into one matrix of floats, and reads later tables the same way.

A number stays itself. A category becomes its position among the levels. A gap is NaN, and a level that the first
table did not have is UNSEEN.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd
from sklearn.utils import check_array

from ..columns import Column, gaps, kind_of, named_columns, read_column, read_levels
from ..errors import DataError, suggestion
from ..spelling import caseless

UNSEEN = -1
_TRUTHS = {"false": ("0", "no"), "true": ("1", "yes")}


@dataclass(frozen=True)
class Feature:
    name: str
    kind: Literal["number", "ordered", "category"]
    levels: tuple[str, ...] = ()

    def read(self, series: pd.Series) -> np.ndarray:
        if self.kind == "number":
            return _numbers(self.name, series)
        found = read_levels(self.name, series)
        exact = {level: code for code, level in enumerate(self.levels)}
        spellings = Counter(map(plain, self.levels))
        loose = {plain(level): code for level, code in exact.items() if spellings[plain(level)] == 1}
        if set(loose) <= set(_TRUTHS):
            loose |= {word: code for truth, code in loose.items() for word in _TRUTHS[truth]}
        codes = [exact[level] if level in exact else loose.get(plain(level), UNSEEN) for level in found.levels]
        return np.array([*codes, np.nan])[found.values]

    def shown(self, value: float) -> float | str | None:
        if np.isnan(value) or (self.levels and value == UNSEEN):
            return None
        return self.levels[int(value)] if self.levels else float(value)


Features = tuple[Feature, ...]


def plain(text: Any) -> str:
    """Text without the differences of letter case, spacing and a full stop."""
    return " ".join(caseless(str(text)).split()).rstrip(".")


def as_frame(table: Any) -> pd.DataFrame:
    """The columns of an array are named x0, x1 and so on."""
    if isinstance(table, pd.DataFrame):
        return table
    if isinstance(table, list | tuple):
        table = np.array(table, dtype=object)  # so that one word does not turn every number into text
    try:
        array = check_array(table, dtype=None, ensure_all_finite=False)  # pyright: ignore[reportArgumentType]
    except ValueError as error:
        raise DataError(f"The samples must be a table with rows and columns. {error}") from None
    return pd.DataFrame(array).infer_objects().add_prefix("x")


def choose_features(frame: pd.DataFrame, keep_constant: bool = False) -> tuple[Features, dict[str, str]]:
    """The usable columns, and for each of the others why it is left out."""
    features, dropped = [], {}
    for name, series in named_columns(frame).items():
        feature = _describe(name, series)
        values = feature.read(series) if feature else np.empty(0)
        present = values[~np.isnan(values)]
        distinct = len(np.unique(present))
        gap_is_level = feature is not None and feature.kind == "category" and len(present) < len(values)
        if feature is None:
            dropped[name] = "dates"
        elif not distinct:
            dropped[name] = "empty"
        elif distinct + gap_is_level == 1 and not keep_constant:
            dropped[name] = "constant"
        elif feature.kind == "category" and distinct == len(present) > 2 and not keep_constant:
            dropped[name] = "all different"
        else:
            features.append(feature)
    if not features:
        reasons = ", ".join(f'"{name}" ({why})' for name, why in list(dropped.items())[:8]) or "there are none"
        raise DataError(f"No column can tell the classes apart: {reasons}. Add columns with measurements.")
    return tuple(features), dropped


def read_features(features: Features, frame: pd.DataFrame) -> np.ndarray:
    """Columns are matched by name. Other columns are ignored."""
    columns = named_columns(frame)
    if absent := [feature.name for feature in features if feature.name not in columns]:
        spare = set(columns) - {feature.name for feature in features}
        hint = suggestion(absent[0], sorted(spare))
        names = ", ".join(f'"{name}"' for name in absent[:8]) + (" and more" if len(absent) > 8 else "")
        advice = hint if hint.startswith("Did") else "Add it. Its cells may be empty."
        raise DataError(f"The table has no column {names}, which the recogniser needs. {advice}")
    return np.column_stack([feature.read(columns[feature.name]) for feature in features])


def per_feature(features: Features, given: Any, what: str, default: float) -> tuple[float, ...]:
    """A setting with one number for each feature, given by name or in order."""
    names = [feature.name for feature in features]
    if isinstance(given, Mapping | pd.Series):
        named = {names[feature_position(features, str(name), what)]: value for name, value in given.items()}
        given = [named.get(name, default) for name in names]
    elif np.ndim(given) == 0:
        given = [given] * len(names)
    if len(given) != len(names):
        raise DataError(f"There are {len(given)} {what} for {len(names)} usable columns. Give them by column name.")
    numbers = pd.to_numeric(pd.Series(list(given), dtype=object), errors="coerce")
    for name, value, number in zip(names, given, np.asarray(numbers, dtype=float), strict=True):
        if value is not default and not 0 <= number < np.inf:
            raise DataError(f'The {what} must be numbers, 0 or more. Column "{name}" has {value}.')
    return tuple(np.asarray(numbers, dtype=float).tolist())


def feature_position(features: Features, name: str | int, what: str) -> int:
    names = [feature.name for feature in features]
    if str(name) in names:
        return names.index(str(name))
    if isinstance(name, int | np.integer) and 0 <= name < len(names):
        return int(name)
    raise DataError(f'The {what} name "{name}", which is not a usable column. {suggestion(str(name), names)}')


def _describe(name: str, series: pd.Series) -> Feature | None:
    if isinstance(series.dtype, pd.CategoricalDtype) and series.dtype.ordered:
        every = pd.Series(pd.Categorical(series.dtype.categories, dtype=series.dtype))
        return Feature(name, "ordered", read_levels(name, every).levels)
    kind = kind_of(series)
    if kind != "factor":
        return Feature(name, "number") if kind == "number" else None
    return Feature(name, "category", read_levels(name, _hashable(series)).levels)


def _hashable(series: pd.Series) -> pd.Series:
    if series.dtype == object and not all(map(pd.api.types.is_hashable, series)):
        raise DataError(f'Column "{series.name}" has a cell with several values. Give one number or word per cell.')
    return series


def _numbers(name: str, series: pd.Series) -> np.ndarray:
    if kind_of(series) == "number":
        values = read_column(name, series).values
    else:
        found = read_levels(name, series)
        numbers = np.asarray(pd.to_numeric(pd.Series(found.levels, dtype=object), errors="coerce"), dtype=float)
        values = np.append(numbers, np.nan)[found.values]
        if (wrong := np.flatnonzero(np.isnan(values) & ~found.missing)).size:
            raise DataError(
                f'Column "{name}" must hold numbers, but row {wrong[0] + 1} of the data has '
                f'"{series.iloc[wrong[0]]}". Correct it, or leave the cell empty.'
            )
    gaps([Column(name, "number", values)])
    return values
