"""A table as Konsil understands it: typed columns, and the account of how they were read."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ...models.errors import DataError, suggestion
from .options import ReadOptions
from .wording import counted


@dataclass(frozen=True)
class Column:
    """A cell is exact, missing, censored or unreadable. Only exact cells have a value in the frame."""

    name: str
    kind: str
    """One of "number", "text", "date", "boolean" and "empty"."""
    unit: str | None = None
    missing: int = 0
    censored: int = 0
    unreadable: int = 0
    heading: str | None = None
    """The group heading above the name."""
    words: tuple[str, str] | None = None
    """How the file spells no and yes, for a boolean column."""
    undecided: bool = False
    """Its cells can be read in two ways, so they are left as text."""
    decimal: str | None = None
    """The decimal sign that its own cells prove, or "mixed"."""
    date_order: str | None = None
    """The same for the order of day and month."""


@dataclass(frozen=True, eq=False)
class Bounds:
    """The span that each cell of a column lies in. An exact cell has low == high, an unknown one NaN."""

    low: np.ndarray
    high: np.ndarray
    low_open: np.ndarray
    high_open: np.ndarray


@dataclass(frozen=True)
class SetAside:
    """A run of rows that are not data."""

    first: int
    last: int
    reason: str
    """One of "title", "heading", "units", "numbering", "comment", "total", "repeated header", "blank", "skipped"."""
    text: str = ""


@dataclass(frozen=True)
class Reading:
    """What the reader worked out or was told. None stands for what does not apply."""

    format: str = "DataFrame"
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    date_order: str | None = None
    header_row: int | None = None
    unit_row: int | None = None
    set_aside: tuple[SetAside, ...] = ()


@dataclass(frozen=True, eq=False)
class Prepared:
    """A step of preparation that has been done."""

    step: str
    rows: np.ndarray
    """The rows that it left out, changed or filled, by their numbers in the file."""
    adds: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    frame: pd.DataFrame
    columns: tuple[Column, ...]
    rows: np.ndarray
    """For each row of the frame, its number in the file as a spreadsheet shows it."""
    bounds: dict[str, Bounds] = field(default_factory=dict)
    """For the columns that have censored cells."""
    strays: dict[str, pd.Series] = field(default_factory=dict)
    """For the columns that have unreadable cells: their text, indexed by position in the frame."""
    placeholders: dict[str, pd.Series] = field(default_factory=dict)
    """Like `strays`, for the missing cells that are not blank, such as "?" or "NA"."""
    cells: dict[str, Any] = field(default_factory=dict)
    """The Arrow text that a column was read from, where its values do not tell it. A huge table keeps no numbers'."""
    name: str = "the table"
    path: Path | None = None
    options: ReadOptions = field(default_factory=ReadOptions)
    reading: Reading = field(default_factory=Reading)
    notes: tuple[str, ...] = ()
    prepared: tuple[Prepared, ...] = ()
    unprepared: "Table | None" = None
    joined: dict[str, Path] = field(default_factory=dict)
    """The second tables, by the names that the steps give them."""

    @classmethod
    def from_frame(cls, frame: pd.DataFrame) -> "Table":
        """Every row of a DataFrame, with its text columns read as a file's would be. The frame is not changed.

        An index that holds names becomes the first column.
        """
        from .reader import read_frame  # The reader builds tables, so it imports this module.

        has_names = any(frame.index.names) or frame.index.dtype.kind not in "iu"
        return read_frame(frame.reset_index(allow_duplicates=True) if has_names else frame)

    def column(self, name: str) -> Column:
        for column in self.columns:
            if column.name == name:
                return column
        raise DataError(f'There is no column "{name}" in {self.name}. {suggestion(name, self.frame.columns)}')

    @property
    def title(self) -> str:
        return f"{self.name}: {counted(len(self.frame), 'row')}, {counted(len(self.columns), 'column')}"

    def __repr__(self) -> str:
        return "\n".join([self.title, repr(self.frame.set_axis(self.rows)), *self.notes])
