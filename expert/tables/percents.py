"""Finds the cells that a workbook shows in per cent. It stores 2.4% as 0.024, and calamine tells only that."""

import re
import zipfile
from collections.abc import Iterator
from xml.etree import ElementTree

_BUILT_IN = {"9", "10"}  # the formats 0% and 0.00%
_LITERAL = re.compile(r'"[^"]*"|[\\_*].')
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"


def percent_cells(archive: zipfile.ZipFile, sheet: str) -> Iterator[tuple[int, int]]:
    """The row and column of each, counted from 0."""
    if "content.xml" in archive.namelist():
        yield from _in_ods(archive, sheet)
    elif {"xl/styles.xml", "xl/workbook.xml"} <= set(archive.namelist()) and (styles := _percent_styles(archive)):
        from xlsxwriter.utility import xl_cell_to_rowcol

        with archive.open(_sheet_file(archive, sheet)) as file:
            for _, element in ElementTree.iterparse(file):
                if element.tag.endswith("}c") and len(element) and element.get("s") in styles:
                    yield xl_cell_to_rowcol(element.get("r", ""))
                elif element.tag.endswith("}row"):
                    element.clear()


def _percent_styles(archive: zipfile.ZipFile) -> set[str]:
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    own = styles.iterfind("{*}numFmts/{*}numFmt")
    formats = _BUILT_IN | {f.get("numFmtId") for f in own if "%" in _LITERAL.sub("", f.get("formatCode", ""))}
    return {str(at) for at, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")) if style.get("numFmtId") in formats}


def _sheet_file(archive: zipfile.ZipFile, name: str) -> str:
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet")
    (link,) = (value for sheet in sheets if sheet.get("name") == name for key, value in sheet.items() if "}id" in key)
    targets = {to.get("Id"): to.attrib["Target"] for to in ElementTree.XML(archive.read("xl/_rels/workbook.xml.rels"))}
    return targets[link][1:] if targets[link].startswith("/") else f"xl/{targets[link]}"


def _in_ods(archive: zipfile.ZipFile, sheet: str) -> Iterator[tuple[int, int]]:
    row, is_wanted = 0, False
    with archive.open("content.xml") as file:
        for event, element in ElementTree.iterparse(file, ("start", "end")):
            if element.tag == f"{_TABLE}table":
                row, is_wanted = 0, element.get(f"{_TABLE}name") == sheet
            elif event == "end" and element.tag == f"{_TABLE}table-row":
                rows, column = range(row, row := row + int(element.get(f"{_TABLE}number-rows-repeated", 1))), 0
                for cell in element if is_wanted else ():
                    columns = range(column, column := column + int(cell.get(f"{_TABLE}number-columns-repeated", 1)))
                    if cell.get(_VALUE_TYPE) == "percentage":
                        yield from ((down, across) for down in rows for across in columns)
                element.clear()
