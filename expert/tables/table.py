"""A table as Konsil understands it: typed columns, and the story of how they were read."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd

from ...models.errors import DataError, suggestion
from .options import ReadOptions


@dataclass(frozen=True)
class Column:
    name: str
    kind: str
    """One of "number", "text", "date", "boolean" and "empty"."""
    unit: str | None = None
    missing: int = 0
    censored: int = 0
    unreadable: int = 0


@dataclass(frozen=True, eq=False)
class Bounds:
    """The span that each cell of a column lies in. An exact cell has low == high, an unknown one NaN."""

    low: np.ndarray
    high: np.ndarray
    low_open: np.ndarray
    high_open: np.ndarray


@dataclass(frozen=True)
class Reading:
    format: str = "DataFrame"


@dataclass(frozen=True, eq=False)
class Table:
    frame: pd.DataFrame
    columns: tuple[Column, ...]
    rows: np.ndarray
    bounds: dict[str, Bounds] = field(default_factory=dict)
    name: str = "the table"
    path: Path | None = None
    options: ReadOptions = field(default_factory=ReadOptions)
    reading: Reading = field(default_factory=Reading)
    notes: tuple[str, ...] = ()

    @classmethod
    def from_frame(cls, frame: pd.DataFrame) -> "Table":
        frame = frame.rename(columns=str).reset_index(drop=True)
        kinds = {name: "number" if cells.dtype.kind in "iuf" else "text" for name, cells in frame.items()}
        frame = frame.astype({name: float for name, kind in kinds.items() if kind == "number"})
        columns = tuple(Column(str(name), kind, missing=int(frame[name].isna().sum())) for name, kind in kinds.items())
        return cls(frame, columns, np.arange(1, len(frame) + 1))

    def column(self, name: str) -> Column:
        for column in self.columns:
            if column.name == name:
                return column
        raise DataError(f'There is no column "{name}" in {self.name}. {suggestion(name, self.frame.columns)}')
