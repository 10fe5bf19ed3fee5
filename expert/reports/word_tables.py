"""Tables of the Word report."""

from itertools import groupby
from typing import Any

import numpy as np
from docx.shared import RGBColor

from .blocks import Grid
from .outline import Role, writable
from .word_look import MARKED, OUTCOMES, SOFT, TABLE, TEXT_WIDTH, WASH, added

_MOST_COLUMNS = 12  # A wider table goes on below, with its first column repeated.
_LETTERS_IN_A_LINE = 112
_KEPT_TOGETHER = 8  # rows


def add_table(document: Any, grid: Grid, role: Role) -> None:
    if role == "decisions":
        return _decisions(document, grid)
    count, numeric = len(grid.rows[0]), [] if grid.scales else grid.numeric
    for start in range(1, max(count, 2), _MOST_COLUMNS - 1):
        if start > 1:
            document.add_paragraph(style="Gap")
        columns = [0, *range(start, min(start + _MOST_COLUMNS - 1, count))]
        headings = [grid.headings[at] for at in columns] if grid.headings else []
        rows = [[row[at] for at in columns] for row in grid.rows]
        table = _Table(document, headings, rows, [place for place, at in enumerate(columns) if at in numeric])
        for number, (row, is_marked) in enumerate(zip(rows, grid.highlighted, strict=True), 1):
            cells = table.add(row, MARKED if is_marked else None, has_asides=role in ("card", "record"))
            if number < len(rows) <= _KEPT_TOGETHER and role != "card":
                for cell in cells:
                    cell.paragraphs[0].paragraph_format.keep_with_next = True
            for cell in cells if is_marked else cells[:2] if role == "card" else ():
                for run in cell.paragraphs[0].runs:
                    run.bold = True
            if role == "card":
                cells[0].paragraphs[0].runs[0].font.color.rgb = RGBColor.from_string(OUTCOMES.get(row[0], SOFT))
    return None


def _decisions(document: Any, grid: Grid) -> None:
    """The stage is a line across the table, and who answered stands under the answer."""
    table = _Table(document, ["Question", "Answer", "Why"], [["x " * 30] * 3], [])
    for stage, rows in groupby(grid.rows, lambda row: row[0]):
        first, _, last = table.add(["", "", ""])
        paragraph = first.merge(last).paragraphs[0]
        paragraph.style, paragraph.text = "Cell Stage", writable(stage)
        for _, question, answer, who, why in rows:
            table.add([question, answer, why])[1].add_paragraph(who, "Cell Aside")


class _Table:
    def __init__(self, document: Any, headings: list[str], rows: list[list[str]], numeric: list[int]) -> None:
        self._table, self._numeric = document.add_table(0, len(rows[0]), TABLE), numeric
        self._table.autofit = False
        # python-docx looks a style up by its name each time, which is most of the cost of a long table.
        self._styles = {name: document.styles[f"Cell{name}"].style_id for name in ("", " Number", " Aside")}
        for column, width in zip(self._table.columns, _widths(headings, rows), strict=True):
            column.width = width
        if headings:
            for at, cell in enumerate(self.add(headings, WASH)):
                for paragraph in cell.paragraphs:
                    paragraph.style, paragraph.alignment = "Cell Heading", 2 if at in numeric else None
            added(self._table.rows[0]._tr.get_or_add_trPr(), "tblHeader")

    def add(self, texts: list[str], fill: str | None = None, has_asides: bool = False) -> Any:
        """With `has_asides`, a line in square brackets is set small."""
        row = self._table.add_row()
        if max(map(len, texts)) < 1000:  # Word would clip a row that fits no page.
            added(row._tr.get_or_add_trPr(), "cantSplit")
        for at, (cell, text) in enumerate(zip(cells := row.cells, texts, strict=True)):
            if fill:
                added(cell._tc.get_or_add_tcPr(), "shd", val="clear", color="auto", fill=fill)
            for number, line in enumerate(writable(text).split("\n")):
                paragraph = cell.add_paragraph() if number else cell.paragraphs[0]
                is_aside = has_asides and line.startswith("[") and line.endswith("]")
                paragraph._p.style = self._styles[" Aside" if is_aside else " Number" * (at in self._numeric)]
                if line:
                    paragraph.add_run(line)
        return cells


def _widths(headings: list[str], rows: list[list[str]]) -> list[int]:
    """Each column has room for its longest word. The rest goes to those whose text would wrap most."""
    least, wanted = [], []
    for cells in zip(*filter(None, [headings]), *rows, strict=True):
        least.append(3 + min(max((len(word) for cell in cells for word in cell.split()), default=0), 20))
        lengths = [max(map(len, cell.split("\n"))) for cell in cells]
        wanted.append(3 + min(max(np.quantile(lengths, 0.85), max(lengths) ** 0.7, min(max(lengths), 24)), 130))
    more = np.maximum(np.subtract(wanted, least), 0)
    shares = least + more * min(max(_LETTERS_IN_A_LINE - sum(least), 0) / max(more.sum(), 1), 1)
    return [int(TEXT_WIDTH * share / shares.sum()) for share in shares]
