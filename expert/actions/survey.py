"""A first look at a table, for a plan that must guess what it is for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..tables import Table
from .registry import Columns, Numbers, action


@dataclass(frozen=True)
class Shapes(Columns):
    name: Sequence[str]
    kind: Sequence[Literal["number", "text", "date", "boolean", "empty"]]
    filled: Numbers
    distinct: Numbers
    blank_share: Numbers  # of cells that are empty or 0
    counts: Sequence[bool]  # whether it holds only whole numbers from 0 up
    at_edge: Sequence[bool]  # whether it is the first or the last column


@action("survey.shapes")
def shapes(data: Table) -> Shapes:
    frame, rows = data.frame, max(len(data.frame), 1)
    numbers = [frame[c.name].dropna().to_numpy(dtype=float) if c.kind == "number" else None for c in data.columns]
    missing = np.array([column.missing for column in data.columns], dtype=float)
    zeros = np.array([0 if cells is None else np.sum(cells == 0) for cells in numbers])
    return Shapes(
        name=[column.name for column in data.columns],
        kind=[column.kind for column in data.columns],  # pyright: ignore[reportArgumentType]
        filled=len(frame) - missing,
        distinct=frame.nunique().to_numpy(dtype=float),
        blank_share=(missing + zeros) / rows,
        counts=[cells is not None and bool(np.all((cells >= 0) & (cells == np.round(cells)))) for cells in numbers],
        at_edge=[position in (0, len(numbers) - 1) for position in range(len(numbers))],
    )
