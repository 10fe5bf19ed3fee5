"""What calamine does not tell of an ODS workbook: how far its repeated cells reach, and their formats."""

import zipfile
from xml.etree import ElementTree

from .cells import check_size, check_text_size
from .options import MAX_WORKBOOK_CELLS

CONTENT = "content.xml"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
Block = tuple[range, range]  # rows and columns, counted from 0


def checked_percents(archive: zipfile.ZipFile) -> dict[str, list[Block]]:
    """For each sheet, the cells that it shows in per cent. Refuses a workbook that would not fit in memory."""
    sheets, blocks = {}, []
    row = width = cells_before = height = letters = 0
    with archive.open(CONTENT) as file:
        for _, element in ElementTree.iterparse(file):
            if element.tag == f"{_TABLE}table-row":
                rows, column = range(row, row := row + int(element.get(f"{_TABLE}number-rows-repeated", 1))), 0
                for cell in element:
                    columns = range(column, column := column + int(cell.get(f"{_TABLE}number-columns-repeated", 1)))
                    if kind := cell.get(_VALUE_TYPE):
                        height, width = row, max(width, column)
                        blocks += [(rows, columns)] * (kind == "percentage")
                        letters += len(rows) * len(columns) * sum(map(len, cell.itertext()))
                check_size(height, width, MAX_WORKBOOK_CELLS - cells_before)  # Calamine loads every sheet at once.
                check_text_size(letters)
                element.clear()
            elif element.tag == f"{_TABLE}table":
                sheets[element.get(f"{_TABLE}name", "")], blocks = blocks, []
                cells_before, row, height, width = cells_before + height * width, 0, 0, 0
    return sheets
