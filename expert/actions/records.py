"""From the records that the models return to the tables and unknowns that a plan reads."""

import dataclasses
import math
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import numpy as np

from ..knowledge.types import Unknown
from .registry import Columns

_Table = TypeVar("_Table", bound=Columns)
Maybe = float | Unknown


def maybe(number: float, reason: str | None) -> Maybe:
    return Unknown(reason or "It cannot be computed from these rows.") if math.isnan(number) else float(number)


def tabled(table: type[_Table], records: Iterable[Any], **special: Callable[[Any], Any]) -> _Table:
    """Each column is the records' attribute of the same name, unless `special` says how to get it."""
    records, columns = list(records), {}
    for field in dataclasses.fields(table):  # pyright: ignore[reportArgumentType]
        get = special.get(field.name) or (lambda record, name=field.name: getattr(record, name))
        cells = [get(record) for record in records]
        columns[field.name] = np.array(cells, dtype=float) if field.type is np.ndarray else cells
    return table(**columns)
