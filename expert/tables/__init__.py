"""The one reader and writer of tables."""

from .numbers import parse_number
from .options import ReadOptions
from .reader import read_table
from .table import Bounds, Column, Reading, SetAside, Table
from .views import as_labels, as_text, as_written, take_rows
from .writer import write_table

__all__ = [
    "Bounds",
    "Column",
    "ReadOptions",
    "Reading",
    "SetAside",
    "Table",
    "as_labels",
    "as_text",
    "as_written",
    "parse_number",
    "read_table",
    "take_rows",
    "write_table",
]
