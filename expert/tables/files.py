"""Reads a file as one table, or part by part. Its content decides the format: many an ".xls" is really text."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

from ...models.errors import DataError, suggestion
from .delimited import read_delimited
from .frames import read_parquet
from .options import MAX_FILE_BYTES, ReadOptions
from .parts import from_frames, from_grids, read_parts
from .reader import Survey
from .table import Table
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

        def parts(survey: Survey | None) -> Iterator[Table]:
            if is_parquet:
                return from_frames(read_parquet(file, part_bytes // _BYTES_PER_CELL), options, survey)
            file.seek(0)
            if start.startswith(_WORKBOOK_STARTS):
                return from_grids([read_workbook(file.read(), options)], options, survey)
            return from_grids(read_delimited(file, options, part_bytes), options, survey)

        for table in read_parts(parts):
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
    except MemoryError:
        raise DataError(f"{path.name} does not fit in this computer's memory. Split it.") from None
    except DataError as error:
        raise DataError(f"{path.name}: {error}") from None
