"""Cells before they have a kind. Every format is brought to columns of text, so that one set of rules reads them."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute

from ...models.errors import DataError
from .options import MAX_COLUMNS, MAX_WORKBOOK_BYTES
from .table import Reading
from .words import ERROR

pc: Any = pyarrow.compute  # Its functions are made at import, where a type checker cannot see them.
Cells: TypeAlias = Any  # An Arrow array of TEXT, chunked or not, with null for an empty cell.
TEXT = pa.large_string()

# Starts a cell that a workbook holds as a number. Unlike typed text, such a 1.234 can mean only one thing.
STORED = "\x02"

_PADDING = " \t\r\n\0" + STORED
_ODD_SPACES = {**dict.fromkeys([0xA0, 0x2007, 0x2009, 0x202F, 0x3000], " "), 0x200B: None, 0xFEFF: None}


@dataclass(frozen=True)
class Grid:
    """All the cells of a sheet or text file, from its first row on."""

    cells: pa.Table
    reading: Reading
    notes: tuple[str, ...] = ()
    lengths: np.ndarray | None = None
    """For a text file, how many cells each row had."""
    rows_before: int = 0
    """For a file that is read in parts, the rows of the earlier ones."""
    is_last: bool = True


def make_grid(columns: Iterable[Cells]) -> pa.Table:
    return pa.table({str(position): cells for position, cells in enumerate(columns)})


def check_size(rows: int, columns: int, limit: int) -> None:
    if columns > MAX_COLUMNS:
        raise DataError(f"There are {columns:,} columns, and the limit is {MAX_COLUMNS:,}. Keep only those you need.")
    if rows * columns > limit:
        raise DataError(
            f"The cells span {rows:,} rows and {columns:,} columns, and the limit is {limit:,} cells. "
            "Delete any stray cells far from the table, or split the file."
        )


def check_text_size(size: int) -> None:
    if size > MAX_WORKBOOK_BYTES:
        raise DataError(
            f"The workbook unpacks to {size >> 20:,} MB, and the limit is {MAX_WORKBOOK_BYTES >> 20:,} MB. "
            "Save the sheet as CSV."
        )


def shows_percent(number_format: str | None) -> bool:
    """A % in quotation marks is only a label, and leaves the number as it is."""
    return "%" in re.sub(r'"[^"]*"|[\\_*].', "", number_format or "")


def from_values(values: Iterable[object]) -> Cells:
    return pa.array([value if value is None or type(value) is str else _spell(value) for value in values], TEXT)


def _spell(value: object) -> str:
    if isinstance(value, float | np.floating):
        return STORED + str(value).removesuffix(".0")
    if isinstance(value, bool | np.bool_):
        return "TRUE" if value else "FALSE"
    return str(value)


def tidy(cells: Cells) -> Cells:
    """The text as it looks: no padding, ordinary spaces, and one spelling of each accented letter."""
    plain = rewrite_foreign(cells, lambda text: unicodedata.normalize("NFC", text).translate(_ODD_SPACES))
    return pc.ascii_trim(plain, _PADDING)


def rewrite_foreign(cells: Cells, rewrite: Callable[[str], str]) -> Cells:
    """Apply a Python function, once for each distinct cell that is not plain ASCII."""
    foreign = pc.invert(pc.string_is_ascii(cells))
    if not pc.any(foreign).as_py():
        return cells
    old = pc.unique(cells.filter(foreign))
    new = pa.array([rewrite(text) for text in old.to_pylist()], TEXT)
    return cells if new.equals(old) else pc.coalesce(new.take(pc.index_in(cells, old)), cells)


def flags(booleans: Any) -> np.ndarray:
    """Arrow booleans as a numpy mask, in which null is False."""
    return np.asarray(booleans.fill_null(False) if booleans.null_count else booleans, dtype=bool)


def matches(cells: Cells, pattern: str) -> np.ndarray:
    return flags(pc.match_substring_regex(cells, pattern))


def among(cells: Cells, words: Iterable[str]) -> Any:
    return pc.is_in(cells, pa.array(words, TEXT))


def are_errors(cells: Cells) -> np.ndarray:
    marked = flags(pc.starts_with(cells, "#"))
    return matches(cells, ERROR) if marked.any() else marked


def blank_out(cells: Cells, words: Iterable[str]) -> Cells:
    found = among(cells, words)
    return pc.if_else(found, None, cells) if pc.any(found).as_py() else cells
