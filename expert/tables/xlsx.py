"""What calamine does not tell of an XLSX workbook: how much memory it would take, and its formats."""

import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from xml.etree import ElementTree

from .cells import check_size, check_text_size, shows_percent
from .options import MAX_WORKBOOK_BYTES, MAX_WORKBOOK_CELLS

_SHARED, _STYLES = "xl/sharedStrings.xml", "xl/styles.xml"
_CHUNK_BYTES = 4_000_000
_LEAST_CELL_BYTES = len('<c t="s"><v>0</v></c>')
_PERCENT_FORMATS = {"9", "10"}  # 0% and 0.00%, which every workbook has


def check_sheets(archive: zipfile.ZipFile) -> None:
    sizes = {member.filename: member.file_size for member in archive.infolist()}
    for name in sizes:
        if re.search(r"worksheets/[^/]*\.xml$", name):
            check_size(*_extent(archive, name), MAX_WORKBOOK_CELLS)
            if sizes[name] // _LEAST_CELL_BYTES * sizes.get(_SHARED, 0) > MAX_WORKBOOK_BYTES:
                check_text_size(_shared_letters(archive, name))


def _chunks(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    """They overlap a little, so that each tag is whole in one of them."""
    with archive.open(name) as file:
        tail = b""
        while chunk := file.read(_CHUNK_BYTES):
            yield tail + chunk
            tail = chunk[-200:]


def _extent(archive: zipfile.ZipFile, name: str) -> tuple[int, int]:
    """How far the values of a wide sheet reach. Calamine sets memory aside for that whole rectangle.

    The size that a sheet declares cannot be used: it is optional, and counts cells that hold only a colour.
    """
    row = column = 0
    for text in _chunks(archive, name):
        for letters in set(re.findall(rb' r="([A-Z]{2,})\d+"[^>/]*>', text)):
            column = max(column, sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1])))
        if last := re.match(rb'(?s).* r="[A-Z]+(\d{1,12})"[^>/]*>', text):
            row = max(row, int(last[1]))
    return row, max(column, 1)


def _shared_letters(archive: zipfile.ZipFile, name: str) -> int:
    """A text is stored once, but calamine copies it into each cell that uses it."""
    lengths = [len(text) for text in archive.read(_SHARED).split(b"</si>")]
    uses = Counter(at for text in _chunks(archive, name) for at in re.findall(rb't="s"[^>]*><v>(\d+)<', text))
    return sum(lengths[int(at)] * count for at, count in uses.items() if int(at) < len(lengths))


def percent_cells(archive: zipfile.ZipFile, sheet: str) -> Iterator[tuple[int, int]]:
    """The row and column, counted from 0, of each cell that is shown in per cent."""
    if _STYLES in archive.namelist() and (styles := _percent_styles(archive)):
        from xlsxwriter.utility import xl_cell_to_rowcol

        with archive.open(_sheet_file(archive, sheet)) as file:
            for _, element in ElementTree.iterparse(file):
                if element.get("s") in styles and element.tag.endswith("}c") and len(element):
                    yield xl_cell_to_rowcol(element.get("r", ""))
                elif element.tag.endswith("}row"):
                    element.clear()


def _percent_styles(archive: zipfile.ZipFile) -> set[str]:
    styles = ElementTree.XML(archive.read(_STYLES))
    own = styles.iterfind("{*}numFmts/{*}numFmt")
    formats = _PERCENT_FORMATS | {f.get("numFmtId") for f in own if shows_percent(f.get("formatCode"))}
    return {str(at) for at, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")) if style.get("numFmtId") in formats}


def _sheet_file(archive: zipfile.ZipFile, name: str) -> str:
    sheets = ElementTree.XML(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet")
    (link,) = (value for sheet in sheets if sheet.get("name") == name for key, value in sheet.items() if "}id" in key)
    targets = {to.get("Id"): to.attrib["Target"] for to in ElementTree.XML(archive.read("xl/_rels/workbook.xml.rels"))}
    return targets[link][1:] if targets[link].startswith("/") else f"xl/{targets[link]}"
