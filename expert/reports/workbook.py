"""Every table of a report as an Excel workbook. A cell is written as a number or as text, never as a formula."""

import io
import re
from collections.abc import Callable, Sequence
from typing import Any

import xlsxwriter

from ..cases.log import Entry
from .blocks import Block, Grid
from .contents import Report
from .figures import Figure
from .outline import byline, outline, writable

_MAX_COLUMNS = 16_384
_CELL_LETTERS = 32_767  # in UTF-16
_NAME_LETTERS = 31
_CUT = " … [cut: a cell holds no more]"
_WIDEST = 70
_WRITTEN = re.compile(r"(?P<sign>\+?)-?(?P<whole>[\d,]+)(?:\.(?P<decimals>\d+))?(?P<power>e[-+]\d+)?(?P<percent>%?)")


def as_xlsx(report: Report, addenda: Sequence[Entry] = (), progress: Callable[[str], None] = lambda _: None) -> bytes:
    with xlsxwriter.Workbook(file := io.BytesIO(), {"constant_memory": True}) as workbook:
        book = _Book(workbook)
        book.say(report.title, bold=True, font_size=16)
        book.say(byline(report), font_color="#59656c")
        for part in outline(report, addenda):
            if blocks := [block for block in part.blocks if not block.plot]:
                book.say("")
                book.say(part.title, bold=True, font_size=12, font_color="#2b5d73")
            for block in blocks:
                if block.grid:
                    progress(f"Writing: {block.title or part.title}")
                    book.add_table(block.title or part.title, block, block.grid)
                else:
                    book.say(block.title or None, bold=True)
                    for text in (block.text, *block.notes, block.remark):
                        book.say(text or None)
    return file.getvalue()


def _within(text: str, letters: int, ending: str = "") -> str:
    if len(text) * 2 <= letters or len(units := text.encode("utf-16-le")) <= 2 * letters:
        return text
    return units[: 2 * (letters - len(ending))].decode("utf-16-le", errors="ignore") + ending


def _number_format(text: str) -> str:
    """Shows the number as the report does."""
    if not (found := _WRITTEN.fullmatch(text)):
        return "0.0E+00"  # such as a p-value that is "under 0.0001"
    shape = ("#,##0" if "," in found["whole"] else "0") + ("." + "0" * len(found["decimals"] or "")).rstrip(".")
    shape += "E+00" * bool(found["power"]) + found["percent"]
    return f"+{shape};-{shape}" if found["sign"] else shape


class _Book:
    """The first sheet has the report's sentences, and a link to each table."""

    def __init__(self, workbook: Any) -> None:
        self._workbook, self._front, self._line = workbook, workbook.add_worksheet("Report"), 0
        self._names, self._formats = {"report", "history"}, {}  # Excel keeps "History" for itself.
        self._front.set_column(0, 0, 120)
        self._front.hide_gridlines(2)

    def say(self, text: str | None, **look: Any) -> None:
        if text is not None:
            self._write(self._front, self._line, 0, text, text_wrap=True, **look)
            self._line += 1

    def add_table(self, title: str, block: Block, grid: Grid) -> None:
        sheet = self._workbook.add_worksheet(name := self._new_name(title))
        link = self._format(font_color="#2b5d73", underline=1)
        target = "internal:'{}'!A1".format(name.replace("'", "''"))
        self._front.write_url(self._line, 0, target, link, f"Sheet: {_within(writable(title), 200)}")
        self._line += 1
        self.say(block.text or None)
        self.say(block.remark or None)
        count, numeric = len(grid.rows[0]), Grid([], grid.rows[:200], []).numeric
        if count > _MAX_COLUMNS:
            self.say(f"The sheet shows the first {_MAX_COLUMNS:,} of {count:,} columns.")
        for at, cells in enumerate(zip(*filter(None, [grid.headings]), *grid.rows[:1000], strict=True)):
            sheet.set_column(at, at, min(max(*map(len, cells), 6) + 4, _WIDEST))
        for at, heading in enumerate(grid.headings):
            align = "center" if at in numeric else "left"
            self._write(sheet, 0, at, heading, bold=True, bg_color="#f1f6f8", bottom=1, text_wrap=True, align=align)
        if grid.headings:
            sheet.freeze_panes(1, 0)
            sheet.autofilter(0, 0, len(grid.rows), min(count, _MAX_COLUMNS) - 1)
        for number, (row, is_marked) in enumerate(zip(grid.rows, grid.highlighted, strict=True), bool(grid.headings)):
            look = {"bold": True, "bg_color": "#fdf1e7"} if is_marked else {}
            for at, cell in enumerate(row):
                self._write(sheet, int(number), at, cell, text_wrap=len(cell) > _WIDEST - 4 or "\n" in cell, **look)

    def _write(self, sheet: Any, row: int, column: int, cell: str, **look: Any) -> None:
        if isinstance(cell, Figure):
            sheet.write_number(row, column, cell.number, self._format(num_format=_number_format(cell), **look))
        elif cell:
            text = _within(writable(cell), _CELL_LETTERS, _CUT)
            # XlsxWriter takes a text in <r> and </r> for its own markup.
            text = text[: _CELL_LETTERS - 1] + " " if text.startswith("<r>") and text.endswith("</r>") else text
            is_like_formula = text[0] in "=+-@"  # It then stays text even if someone edits the cell.
            sheet.write_string(row, column, text, self._format(quote_prefix=is_like_formula, **look))

    def _format(self, **look: Any) -> Any:
        if (key := tuple(look.items())) not in self._formats:
            self._formats[key] = self._workbook.add_format({"valign": "top", **look})
        return self._formats[key]

    def _new_name(self, title: str) -> str:
        words = " ".join(re.sub(r"[\[\]:*?/\\]", " ", writable(title)).split())
        if (short := _within(words, _NAME_LETTERS)) != words and words[len(short)] != " ":
            short = short.rpartition(" ")[0] or short
        name, number = (stem := short.strip("', ") or "Table"), 1
        while name.casefold() in self._names:
            number += 1
            name = f"{_within(stem, _NAME_LETTERS - 1 - len(str(number)))} {number}"
        self._names.add(name.casefold())
        return name
