"""Excel and OpenDocument workbooks: from one sheet to a grid of cells."""

import io
import re
import zipfile
import zlib
from typing import Any
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from ...models.errors import DataError, suggestion
from ...models.spelling import caseless
from .cells import STORED, Grid, check_size, from_values, make_grid
from .options import MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS, ReadOptions
from .percents import percent_cells
from .table import Reading
from .wording import listed, quoted

_CHUNK_BYTES = 4_000_000
Rows = list[list[Any]]
Notes = tuple[str, ...]


def read_workbook(raw: bytes, options: ReadOptions) -> Grid:
    try:
        form = _check_archive(raw) if raw.startswith(b"PK") else "XLS"
        with CalamineWorkbook.from_filelike(io.BytesIO(raw)) as workbook:
            rows, reading, notes = _read_sheet(workbook, form, options.sheet)
        if form != "XLS":
            _show_percents(rows, raw, str(reading.sheet))
    except PasswordError:
        raise DataError("The workbook has a password. Save a copy without one.") from None
    except DataError:
        raise
    except (CalamineError, zipfile.BadZipFile, zlib.error, ParseError, EOFError, LookupError, RuntimeError, ValueError):
        raise DataError(
            "This is not a workbook, or it is damaged or too large. Open it in a spreadsheet, and save it as CSV."
        ) from None
    columns = (from_values(getattr(cell, "value", cell) for cell in column) for column in zip(*rows, strict=True))
    return Grid(make_grid(columns), reading, notes)


def _show_percents(rows: Rows, raw: bytes, sheet: str) -> None:
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        for row, column in percent_cells(archive, sheet):
            if row < len(rows) and column < len(rows[row]) and type(cell := rows[row][column]) in (int, float):
                rows[row][column] = f"{STORED}{cell * 100:.15g}%"


def _check_archive(raw: bytes) -> str:
    """The workbook's format. Refuses one that would not fit in memory, before anything is unpacked whole."""
    with zipfile.ZipFile(io.BytesIO(raw)) as archive:
        if (size := sum(member.file_size for member in archive.infolist())) > MAX_WORKBOOK_BYTES:
            raise DataError(
                f"The workbook unpacks to {size >> 20:,} MB, and the limit is {MAX_WORKBOOK_BYTES >> 20:,} MB. "
                "Save the sheet as CSV."
            )
        for name in archive.namelist():
            if re.search(r"worksheets/[^/]*\.xml$", name):
                check_size(*_extent(archive, name), MAX_WORKBOOK_CELLS)
        return "ODS" if "content.xml" in archive.namelist() else "XLSX"


def _extent(archive: zipfile.ZipFile, name: str) -> tuple[int, int]:
    """How far the values of a wide sheet reach. Calamine sets memory aside for that whole rectangle.

    The size that a sheet declares cannot be used: it is optional, and counts cells that hold only a colour.
    """
    row = column = 0
    with archive.open(name) as sheet:
        tail = b""
        while chunk := sheet.read(_CHUNK_BYTES):
            text, tail = tail + chunk, chunk[-200:]
            for letters in set(re.findall(rb' r="([A-Z]{2,})\d+"[^>/]*>', text)):
                column = max(column, sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1])))
            if last := re.match(rb'(?s).* r="[A-Z]+(\d{1,12})"[^>/]*>', text):
                row = max(row, int(last[1]))
    return row, max(column, 1)


def _read_sheet(workbook: CalamineWorkbook, form: str, wanted: str | int | None) -> tuple[Rows, Reading, Notes]:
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
