"""The one reader and writer of tables."""

from .files import read_in_parts, read_table
from .numbers import parse_number
from .options import ReadOptions
from .reader import as_numbers, read_again
from .table import Bounds, Column, Prepared, Reading, SetAside, Table
from .views import as_labels, as_text, as_written, looks_numbered, take_rows
from .writer import write_table, writing_table

__all__ = [
    "Bounds",
    "Column",
    "Prepared",
    "ReadOptions",
    "Reading",
    "SetAside",
    "Table",
    "as_labels",
    "as_numbers",
    "as_text",
    "as_written",
    "looks_numbered",
    "parse_number",
    "read_again",
    "read_in_parts",
    "read_table",
    "take_rows",
    "write_table",
    "writing_table",
]
