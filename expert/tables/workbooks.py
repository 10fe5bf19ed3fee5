"""Excel and OpenDocument workbooks: from one sheet to a grid of cells."""

import io
import zipfile
import zlib
from collections.abc import Iterable
from itertools import product
from typing import Any
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from ...models.errors import DataError, suggestion
from ...models.spelling import caseless
from . import ods, xls, xlsx
from .cells import STORED, Grid, check_size, check_text_size, from_values, make_grid
from .options import MAX_WORKBOOK_CELLS, ReadOptions
from .table import Reading
from .wording import listed, quoted

_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, ParseError, EOFError, LookupError, RuntimeError, ValueError)
Rows = list[list[Any]]
Sheet = tuple[Rows, Reading, tuple[str, ...]]  # with the notes on it


def read_workbook(raw: bytes, options: ReadOptions) -> Grid:
    try:
        rows, reading, notes = (_read_archive if raw.startswith(b"PK") else _read_xls)(raw, options)
    except PasswordError:
        raise DataError("The workbook has a password. Save a copy without one.") from None
    except DataError:
        raise
    except _DAMAGE:
        raise DataError(
            "This is not a workbook, or it is damaged or too large. Open it in a spreadsheet, and save it as CSV."
        ) from None
    columns = (from_values(getattr(cell, "value", cell) for cell in column) for column in zip(*rows, strict=True))
    return Grid(make_grid(columns), reading, notes)


def _read_archive(raw: bytes, options: ReadOptions) -> Sheet:
    """Refuses a workbook that would not fit in memory, before anything is unpacked whole."""
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        check_text_size(sum(member.file_size for member in archive.infolist()))
        if ods.CONTENT in archive.namelist():
            blocks = ods.checked_percents(archive)
            rows, reading, notes = _read(raw, "ODS", options)
            _show_percents(rows, (cell for block in blocks[str(reading.sheet)] for cell in product(*block)))
        else:
            xlsx.check_sheets(archive)
            rows, reading, notes = _read(raw, "XLSX", options)
            _show_percents(rows, xlsx.percent_cells(archive, str(reading.sheet)))
    return rows, reading, notes


def _read_xls(raw: bytes, options: ReadOptions) -> Sheet:
    rows, reading, notes = _read(raw, "XLS", options)
    if (cells := xls.percent_cells(raw, str(reading.sheet))) is None:
        notes += ("The formats of the cells cannot be read. If some are shown in per cent, save the file as XLSX.",)
    _show_percents(rows, cells or ())
    return rows, reading, notes


def _show_percents(rows: Rows, cells: Iterable[tuple[int, int]]) -> None:
    """A workbook stores the 2.4% that the user sees as 0.024."""
    for row, column in cells:
        if row < len(rows) and column < len(rows[row]) and type(cell := rows[row][column]) in (int, float):
            rows[row][column] = f"{STORED}{cell * 100:.15g}%"


def _read(raw: bytes, form: str, options: ReadOptions) -> Sheet:
    with CalamineWorkbook.from_filelike(io.BytesIO(raw)) as workbook:
        return _read_sheet(workbook, form, options.sheet)


def _read_sheet(workbook: CalamineWorkbook, form: str, wanted: str | int | None) -> Sheet:
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
    chosen = None
    for name in visible if wanted is None else [_named(wanted, names)]:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=form != "ODS")
        if sheet.end is None:
            continue
        check_size(sheet.end[0] + 1, sheet.end[1] + 1, MAX_WORKBOOK_CELLS)
        rows: Rows = sheet.to_python(skip_empty_area=False, preserve_errors=True, empty_as_none=True)
        is_table = sheet.width > 1 or any(isinstance(row[-1], int | float) for row in rows)  # or else a page of notes
        if is_table or not chosen:
            chosen = sheet, rows
        if is_table:
            break
    if not chosen:
        raise DataError("The workbook is empty." if wanted is None else f"The sheet {quoted(wanted)} is empty.")
    sheet, rows = chosen

    notes = []
    if wanted is None and (others := [quoted(name) for name in visible if name != sheet.name]):
        notes.append(f"The sheet {quoted(sheet.name)} was read, and not {listed(others)}. Use --sheet to choose.")
    if form != "ODS" and (merged := _fill_merged(rows, sheet.merged_cell_ranges)):
        notes.append(f"Cells are merged down from row {listed(merged)}. Their value counts for each row they cover.")
    return rows, Reading(form, sheet=sheet.name, sheets=tuple(names)), tuple(notes)


def _named(wanted: str | int, names: list[str]) -> str:
    by_name = {caseless(name.strip()): name for name in names} if isinstance(wanted, str) else {}
    choices = {str(position): name for position, name in enumerate(names, 1)} | by_name
    if (key := caseless(str(wanted).strip())) not in choices:
        raise DataError(f"There is no sheet {quoted(wanted)}. {suggestion(str(wanted), names)}")
    return choices[key]


def _fill_merged(rows: Rows, ranges: list[tuple[tuple[int, int], tuple[int, int]]]) -> list[int]:
    """Repeat a value that spans several rows of one column, such as a farm's name. Gives the rows they start in."""
    starts = set()
    for (top, left), (bottom, right) in ranges:
        if left == right and top < min(bottom, len(rows)) and left < len(rows[top]) and rows[top][left] is not None:
            starts.add(top + 1)
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left]
    return sorted(starts)
