"""Writes a table, so that the file is whole or absent, and no text in it runs as a spreadsheet formula."""

import codecs
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv

from ...models.errors import DataError
from .cells import TEXT, pc
from .numbers import EXACT_INTEGERS
from .options import MAX_COLUMNS

_FORMULA_START = r"^([=+\-@\t\r])"
_SHEET_ROWS = 1_048_576
_CELL_LETTERS = 32_767
_ROWS_AT_ONCE = 32_768


Write = Callable[[pd.DataFrame], None]


def write_table(frame: pd.DataFrame, path: str | Path) -> None:
    """Write CSV, TSV, XLSX or Parquet, by the extension. A file of that name is replaced."""
    with writing_table(path) as write:
        write(frame)


@contextmanager
def writing_table(path: str | Path, *, in_parts: bool = False) -> Iterator[Write]:
    """A function that takes the rows, in one frame or in several with the same columns."""
    path = Path(path)
    writers = {".csv": _csv, ".tsv": partial(_csv, separator="\t"), ".xlsx": _xlsx, ".parquet": _parquet}
    if (writer := writers.get(path.suffix.lower())) is None:
        raise DataError(f"Cannot write {path.name}. End the name with .csv, .tsv, .xlsx or .parquet.")
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        try:
            with draft.open("wb") as file, writer(file, in_parts) as write, _in_background(write) as send:
                yield send if in_parts else write
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DataError(
            f"Cannot write {path}: {error.strerror}. Check the folder, and close the file if it is open."
        ) from None


@contextmanager
def _in_background(write: Write) -> Iterator[Write]:
    """One part is written while the next is worked out."""
    with ThreadPoolExecutor(1) as pool:
        pending = []

        def send(frame: pd.DataFrame) -> None:
            if pending:
                pending.pop().result()
            pending.append(pool.submit(write, frame))

        yield send
        for last in pending:
            last.result()


def _to_arrow(series: pd.Series) -> Any:
    """A column of one plain type. Whatever has none becomes text."""
    try:
        column = pa.array(series, from_pandas=True)
        if not pa.types.is_nested(column.type):
            return column.cast(TEXT) if column.type in (pa.string(), pa.null()) else column
    except (pa.ArrowException, OverflowError):
        pass
    return pa.array(series.map(str, na_action="ignore"), TEXT, from_pandas=True)


def _converted(frame: pd.DataFrame, convert: Callable[[pd.Series], Any]) -> Iterator[tuple[Any, Any]]:
    """Each column's cells, and no positions; or for categories, their distinct cells and each row's position."""
    for _, series in frame.items():
        if isinstance(cells := series.array, pd.Categorical):
            yield convert(pd.Series(cells.categories)), pa.array(cells.codes, mask=cells.codes < 0)
        else:
            yield convert(series), None


def _slices(columns: list[tuple[Any, Any]], names: list[str], size: int) -> Iterator[pa.Table]:
    """A long note is spelt out for only so many rows at a time."""
    for start in range(0, max(size, 1), _ROWS_AT_ONCE):
        rows = slice(start, start + _ROWS_AT_ONCE)
        yield pa.table([cells[rows] if at is None else cells.take(at[rows]) for cells, at in columns], names=names)


@contextmanager
def _parquet(file: BinaryIO, in_parts: bool) -> Iterator[Write]:
    from pyarrow import parquet

    with ExitStack() as stack:
        writers = []

        def write(frame: pd.DataFrame) -> None:
            for rows in _slices(list(_converted(frame, _to_arrow)), list(map(str, frame.columns)), len(frame)):
                if not writers:
                    writers.append(stack.enter_context(parquet.ParquetWriter(file, rows.schema)))
                writers[0].write_table(rows.cast(writers[0].schema))

        yield write


@contextmanager
def _csv(file: BinaryIO, in_parts: bool, separator: str = ",") -> Iterator[Write]:
    def write(frame: pd.DataFrame) -> None:
        names, is_first = _defused(pa.array(map(str, frame.columns), TEXT)), file.tell() == 0
        columns = list(_converted(frame, _for_text_file))
        texts = (cells for cells in [names, *(cells for cells, _ in columns)] if cells.type == TEXT)
        if is_first and (in_parts or any(pc.all(pc.string_is_ascii(text)).as_py() is False for text in texts)):
            file.write(codecs.BOM_UTF8)  # Without it, Excel garbles every letter beyond ASCII.
        for rows in _slices(columns, names.to_pylist(), len(frame)):
            pyarrow.csv.write_csv(rows, file, pyarrow.csv.WriteOptions(include_header=is_first, delimiter=separator))
            is_first = False

    yield write


def _for_text_file(series: pd.Series) -> Any:
    column = _to_arrow(series)
    if pa.types.is_timestamp(column.type) and not column.type.tz:
        for unit, shorter in [("day", pa.date32()), ("second", pa.timestamp("s"))]:
            if pc.floor_temporal(column, unit=unit).equals(column):
                return column.cast(shorter)
    if column.type != TEXT:
        return column
    if series.dtype == object:  # Numbers among words stay numbers.
        are_numbers = pa.array([isinstance(value, int | float | np.number) for value in series], pa.bool_())
        return pc.if_else(are_numbers, column, _defused(column))
    return _defused(column)


def _defused(text: Any) -> Any:
    """Quotation marks do not stop a spreadsheet from running a cell of a text file; an apostrophe does."""
    if not pc.any(pc.match_substring_regex(text, _FORMULA_START)).as_py():
        return text
    return pc.replace_substring_regex(text, _FORMULA_START, r"'\1")


@contextmanager
def _xlsx(file: BinaryIO, in_parts: bool) -> Iterator[Write]:
    import xlsxwriter

    with xlsxwriter.Workbook(file, {"constant_memory": True, "remove_timezone": True}) as workbook:
        yield _Sheet(workbook).write


class _Sheet:
    def __init__(self, workbook: Any) -> None:
        self._sheet, self._bold, self._rows = workbook.add_worksheet(), workbook.add_format({"bold": True}), 0
        self._day, self._moment = (
            workbook.add_format({"num_format": f}) for f in ("yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss")
        )

    def write(self, frame: pd.DataFrame) -> None:
        if self._rows + len(frame) >= _SHEET_ROWS or frame.shape[1] > MAX_COLUMNS:
            raise DataError(
                f"A sheet holds {_SHEET_ROWS - 1:,} rows and {MAX_COLUMNS:,} columns, and this table has more. "
                "Write a .csv or .parquet file."
            )
        if not self._rows:
            self._sheet.freeze_panes(1, 0)
            for at, (name, series) in enumerate(frame.items()):
                self._sheet.set_column(at, at, min(max(len(str(name)) + 2, 19 if series.dtype.kind == "M" else 11), 40))
                self._sheet.write_string(0, at, str(name), self._bold)
        for values in frame.astype(object).where(frame.notna(), None).to_numpy():
            self._rows += 1
            for at, value in enumerate(values):
                if value is not None:
                    self._write_cell(at, value, frame.columns)

    def _write_cell(self, at: int, value: Any, names: pd.Index) -> None:
        sheet, row = self._sheet, self._rows
        if isinstance(value, bool | np.bool_):
            sheet.write_boolean(row, at, bool(value))
        elif _is_sheet_number(value):
            sheet.write_number(row, at, value)
        elif isinstance(value, date) and value.year >= 1900:
            sheet.write_datetime(row, at, value, self._day if str(value)[10:] in ("", " 00:00:00") else self._moment)
        elif len(text := str(value)) <= _CELL_LETTERS:
            sheet.write_string(row, at, text)
        else:
            raise DataError(f'Row {row}, column "{names[at]}" is too long for a sheet. Write a .csv file.')


def _is_sheet_number(value: Any) -> bool:
    """A sheet has no infinity, and would round a long identifier."""
    if isinstance(value, int | np.integer):
        return abs(int(value)) < EXACT_INTEGERS
    return isinstance(value, float | np.floating) and bool(np.isfinite(value))
