"""The one reader and writer of tables."""

from .options import ReadOptions
from .reader import parse_number, read_table
from .table import Bounds, Column, Table
from .writer import write_table

__all__ = ["Bounds", "Column", "ReadOptions", "Table", "parse_number", "read_table", "write_table"]
