"""What a step gives back, and the ways in which steps change a table."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from ..knowledge.literals import spelt_like
from ..knowledge.wording import listed
from ..tables import Table

_QUOTED = 8
_BY_COLUMN = ("bounds", "strays", "placeholders", "cells")


@dataclass(frozen=True)
class Change:
    table: Table
    said: str
    rows: np.ndarray  # those that it touched, by their numbers in the file
    adds: tuple[str, ...] = ()  # the new columns
    step: str | None = None  # how to record it, if not as it was typed


def column_called(table: Table, text: str) -> str:
    name = text.strip().strip("`")
    return table.column(spelt_like(name, list(table.frame.columns)) or name).name


def with_columns(table: Table, other: Table) -> Table:
    """The other table has the same rows. Its columns are added, or take the place of those with their names."""
    columns = {column.name: column for column in (*table.columns, *other.columns)}
    cells = {name: (other if name in other.frame.columns else table).frame[name] for name in columns}
    odd = {
        part: {name: held for name, held in getattr(table, part).items() if name not in other.frame.columns}
        | getattr(other, part)
        for part in _BY_COLUMN
    }
    return replace(table, frame=pd.DataFrame(cells, copy=False), columns=tuple(columns.values()), **odd)


def only_columns(table: Table, names: dict[str, str]) -> Table:
    """Those columns, each under the name given for it."""
    columns = tuple(replace(table.column(old), name=new) for old, new in names.items())
    odd = {part: {names[n]: held for n, held in getattr(table, part).items() if n in names} for part in _BY_COLUMN}
    frame = pd.DataFrame({new: table.frame[old] for old, new in names.items()}, table.frame.index, copy=False)
    return replace(table, frame=frame, columns=columns, **odd)


def rows_text(rows: np.ndarray) -> str:
    """Such as "2 rows (5 and 9)"."""
    named = list(map(str, rows[:_QUOTED].tolist()))
    which = listed(named) if len(rows) <= _QUOTED else f"such as {listed(named[:3])}"
    return "no row" if not len(rows) else f"row {which}" if len(rows) == 1 else f"{len(rows):,} rows ({which})"
