"""Actions on the data table itself, for any plan."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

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


@action("table.keep_rows")
def keep_rows(data: Table, column: str, values: Names) -> Table:
    """The rows whose cell in that column is one of the values."""
    return take_rows(data, np.flatnonzero(as_labels(data, column).isin(values)))
