"""Reads a file as one table, or part by part. Its content decides the format: many an ".xls" is really text."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

from ...models.errors import DataError, suggestion
from .cells import Grid
from .delimited import read_delimited
from .frames import read_parquet
from .layout import find_layout
from .options import MAX_FILE_BYTES, ReadOptions
from .reader import read_frame, read_grid
from .table import Reading, Table
from .views import take_rows
from .workbooks import read_workbook

PART_BYTES = 6_000_000
_BYTES_PER_CELL = 5
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_table(path: str | Path, options: ReadOptions | None = None, **overrides: Any) -> Table:
    """Read a CSV, TSV, XLSX, XLS, ODS or Parquet file. Keywords are the fields of `ReadOptions`."""
    options = replace(options or ReadOptions(), **overrides)
    (table,) = _read(Path(path), replace(options, steps=[]), sys.maxsize)
    if not options.steps:
        return table
    from ..preparing import prepare  # Its expressions are read from tables, so it imports this package.

    return prepare(table, options.steps)


def read_in_parts(path: str | Path, options: ReadOptions | None = None, **overrides: Any) -> Iterator[Table]:
    """Tables with the same columns, which hold the file's rows in order. A workbook is always one part."""
    options = replace(options or ReadOptions(), **overrides)
    if not options.steps:
        return _read(Path(path), options, PART_BYTES)
    table = read_table(path, options)  # A step may name any row, so the table is prepared whole.
    size = max(PART_BYTES // _BYTES_PER_CELL // len(table.columns), 1)
    return (take_rows(table, slice(start, start + size)) for start in range(0, len(table.rows), size))


def _read(path: Path, options: ReadOptions, part_bytes: int) -> Iterator[Table]:
    with _opened(path) as file:
        start, size = file.read(100), file.seek(0, io.SEEK_END)
        if size > MAX_FILE_BYTES and (part_bytes > size or start.startswith(_WORKBOOK_STARTS)):
            raise DataError(f"It has {size >> 20:,} MB, and the limit is {MAX_FILE_BYTES >> 20:,} MB. Split it.")
        file.seek(max(size - 4, 0))
        is_parquet = start.startswith(b"PAR1") and (file.read() == b"PAR1" or b"\0" in start)
        file.seek(0)
        if is_parquet:
            tables = _from_parquet(file, options, part_bytes)
        elif start.startswith(_WORKBOOK_STARTS):
            tables = _from_grids(iter([read_workbook(file.read(), options)]), options)
        else:
            tables = _from_grids(read_delimited(file, options, part_bytes), options)
        for table in tables:
            yield replace(table, name=path.name, path=path, options=options)


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    if path.is_dir():
        raise DataError(f"{path} is a folder. Name a file in it.")
    try:
        with path.open("rb") as file:
            yield file if file.seekable() else io.BytesIO(file.read())
    except FileNotFoundError:
        nearby = sorted(file.name for file in path.parent.glob("*") if file.suffix == path.suffix)
        advice = suggestion(path.name, nearby) if nearby else "Check its name and folder."
        raise DataError(f"There is no file {path}. {advice}") from None
    except OSError as error:
        advice = "If another program has it open, close it."
        raise DataError(f"{path} cannot be opened: {error.strerror}. {advice}") from None
    except DataError as error:
        raise DataError(f"{path.name}: {error}") from None


def _from_grids(grids: Iterator[Grid], options: ReadOptions) -> Iterator[Table]:
    first = None
    for grid in grids:
        layout = find_layout(grid, options, first=first)
        table = read_grid(grid, layout, options)
        first = first or replace(layout, cells=None)
        # What one part shows of the file's habits holds for the later ones.
        options = replace(options, decimal=table.reading.decimal, date_order=table.reading.date_order)
        if len(table.rows):
            yield table if grid.is_last and not grid.rows_before else _as_part(table)


def _from_parquet(file: BinaryIO, options: ReadOptions, part_bytes: int) -> Iterator[Table]:
    rows = 0
    for frame, is_whole in read_parquet(file, part_bytes // _BYTES_PER_CELL):
        table = read_frame(frame, options, Reading("Parquet"), rows)
        rows += len(frame)
        yield table if is_whole else _as_part(table)


def _as_part(table: Table) -> Table:
    """A column that is empty here may be filled in another part."""
    columns = (replace(column, kind="number") if column.kind == "empty" else column for column in table.columns)
    return replace(table, columns=tuple(columns))
