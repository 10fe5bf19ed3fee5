"""Writes a table, so that the file is whole or absent, and no text in it runs as a spreadsheet formula."""

import codecs
import uuid
from datetime import date
from pathlib import Path
from typing import Any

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


def write_table(frame: pd.DataFrame, path: str | Path) -> None:
    """Write CSV, TSV, XLSX or Parquet, by the extension. A file of that name is replaced."""
    path = Path(path)
    writers = {".csv": _write_csv, ".tsv": _write_tsv, ".xlsx": _write_xlsx, ".parquet": _write_parquet}
    if (write := writers.get(path.suffix.lower())) is None:
        raise DataError(f"Cannot write {path.name}. End the name with .csv, .tsv, .xlsx or .parquet.")
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        try:
            with draft.open("wb") as file:
                write(frame, file)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DataError(
            f"Cannot write {path}: {error.strerror}. Check the folder, and close the file if it is open."
        ) from None


def _to_arrow(series: pd.Series) -> Any:
    """A column of one plain type. Whatever has none becomes text."""
    try:
        column = pa.array(series, from_pandas=True)
        if not pa.types.is_nested(column.type):
            return column.cast(column.type.value_type) if pa.types.is_dictionary(column.type) else column
    except (pa.ArrowException, OverflowError):
        pass
    return pa.array(series.map(str, na_action="ignore"), TEXT, from_pandas=True)


def _write_parquet(frame: pd.DataFrame, file: Any) -> None:
    from pyarrow import parquet

    columns = [_to_arrow(series) for _, series in frame.items()]
    parquet.write_table(pa.table(columns, names=list(map(str, frame.columns))), file)


def _write_csv(frame: pd.DataFrame, file: Any, separator: str = ",") -> None:
    names = _defused(pa.array(map(str, frame.columns), TEXT))
    columns = [_for_text_file(series) for _, series in frame.items()]
    texts = [column for column in [names, *columns] if column.type == TEXT]
    if any(pc.all(pc.string_is_ascii(text)).as_py() is False for text in texts):
        file.write(codecs.BOM_UTF8)  # Without it, Excel garbles every letter beyond ASCII.
    pyarrow.csv.write_csv(
        pa.table(columns, names=names.to_pylist()), file, pyarrow.csv.WriteOptions(delimiter=separator)
    )


def _write_tsv(frame: pd.DataFrame, file: Any) -> None:
    _write_csv(frame, file, "\t")


def _for_text_file(series: pd.Series) -> Any:
    column = _to_arrow(series)
    if pa.types.is_timestamp(column.type) and not column.type.tz:
        for unit, shorter in [("day", pa.date32()), ("second", pa.timestamp("s"))]:
            if pc.floor_temporal(column, unit=unit).equals(column):
                return column.cast(shorter)
    if column.type not in (pa.string(), TEXT):
        return column
    text = column.cast(TEXT)
    if series.dtype == object:  # Numbers among words stay numbers.
        return pc.if_else(
            pa.array([isinstance(value, int | float | np.number) for value in series]), text, _defused(text)
        )
    return _defused(text)


def _defused(text: Any) -> Any:
    """Quotation marks do not stop a spreadsheet from running a cell of a text file; an apostrophe does."""
    if not pc.any(pc.match_substring_regex(text, _FORMULA_START)).as_py():
        return text
    return pc.replace_substring_regex(text, _FORMULA_START, r"'\1")


def _write_xlsx(frame: pd.DataFrame, file: Any) -> None:
    import xlsxwriter

    if len(frame) >= _SHEET_ROWS or frame.shape[1] > MAX_COLUMNS:
        raise DataError(
            f"A sheet holds {_SHEET_ROWS - 1:,} rows and {MAX_COLUMNS:,} columns, and this table has "
            f"{len(frame):,} and {frame.shape[1]:,}. Write a .csv or .parquet file."
        )
    with xlsxwriter.Workbook(file, {"constant_memory": True, "remove_timezone": True}) as workbook:
        sheet: Any = workbook.add_worksheet()
        bold = workbook.add_format({"bold": True})
        day, moment = (workbook.add_format({"num_format": form}) for form in ("yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss"))
        sheet.freeze_panes(1, 0)
        for at, (name, series) in enumerate(frame.items()):
            sheet.set_column(at, at, min(max(len(str(name)) + 2, 19 if series.dtype.kind == "M" else 11), 40))
            sheet.write_string(0, at, str(name), bold)
        for row, values in enumerate(frame.astype(object).where(frame.notna(), None).to_numpy(), 1):
            for at, value in enumerate(values):
                if value is None:
                    continue
                if isinstance(value, bool | np.bool_):
                    sheet.write_boolean(row, at, bool(value))
                elif _is_sheet_number(value):
                    sheet.write_number(row, at, value)
                elif isinstance(value, date) and value.year >= 1900:
                    sheet.write_datetime(row, at, value, day if str(value)[10:] in ("", " 00:00:00") else moment)
                elif len(text := str(value)) <= _CELL_LETTERS:
                    sheet.write_string(row, at, text)
                else:
                    raise DataError(
                        f'Row {row}, column "{frame.columns[at]}" is too long for a sheet. Write a .csv file.'
                    )


def _is_sheet_number(value: Any) -> bool:
    """A sheet has no infinity, and would round a long identifier."""
    if isinstance(value, int | np.integer):
        return abs(int(value)) < EXACT_INTEGERS
    return isinstance(value, float | np.floating) and bool(np.isfinite(value))
