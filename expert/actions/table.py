"""Actions on the data table itself, for any plan."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Literal

import numpy as np
import pandas as pd

from ...models.spelling import caseless
from ..tables import Table, as_labels, take_rows
from .registry import Columns, Names, Numbers, Result, action


@dataclass(frozen=True)
class DataColumns(Columns):
    name: Sequence[str]
    kind: Sequence[Literal["number", "text", "date", "boolean", "empty"]]
    unit: Sequence[str | None]
    missing: Numbers
    censored: Numbers
    unreadable: Numbers


@dataclass(frozen=True)
class Description(Result):
    rows: int
    columns: DataColumns


@action("table.describe")
def describe(data: Table) -> Description:
    def each(field: str) -> list:
        return [getattr(column, field) for column in data.columns]

    counts = (np.array(each(field)) for field in ("missing", "censored", "unreadable"))
    return Description(len(data.frame), DataColumns(each("name"), each("kind"), each("unit"), *counts))


@action("table.group_shares")
def group_shares(groups: Sequence[str | None], amounts: Numbers) -> Numbers:
    """An amount that a group gives once, or repeats, is shared equally among its rows. Any other is the row's own."""
    codes = pd.factorize(np.array(groups, dtype=object))[0]
    low, high, size = (pd.Series(amounts).groupby(codes).transform(how).to_numpy() for how in ("min", "max", "size"))
    return np.where((codes >= 0) & (low == high), low / size, amounts)


@dataclass(frozen=True)
class Variety(Columns):
    name: Sequence[str]
    distinct: Numbers


@action("table.variety")
def variety(data: Table) -> Variety:
    """How many different values each column has."""
    return Variety(list(data.frame.columns), data.frame.nunique().to_numpy(dtype=float))


@action("table.keep_rows")
def keep_rows(data: Table, column: str, values: Names) -> Table:
    """The rows whose cell in that column is one of the values."""
    return take_rows(data, np.flatnonzero(as_labels(data, column).isin(values)))


@action("table.named_like")
def named_like(data: Table, patterns: Names) -> Names:
    """The columns whose name fits a pattern such as `*_id`. "Plot No." and "PlotNo" are both read as plot_no."""
    spaced = {c.name: re.sub(r"[\W_]+", "_", re.sub(r"(?<=[a-z])(?=[A-Z])", "_", c.name)) for c in data.columns}
    words, wanted = {name: caseless(text.strip("_")) for name, text in spaced.items()}, list(map(caseless, patterns))
    return tuple(name for name in words if any(fnmatchcase(words[name], pattern) for pattern in wanted))
