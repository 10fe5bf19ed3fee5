"""The report as a Word document. Its look lies in named styles, so that a user can change it in Word."""

import io
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from itertools import groupby
from typing import Any

import docx
from docx.image.image import Image
from docx.shared import Mm

from ..cases.log import Entry
from .blocks import Block
from .contents import Report
from .outline import Part, byline, outline, writable
from .plots import as_png
from .word_look import TEXT_WIDTH, added, dress
from .word_tables import add_table

_SHRINK = 0.74  # A drawing is made for a page 9.2 inches wide.
_TALLEST = Mm(205)


def as_docx(report: Report, addenda: Sequence[Entry] = (), progress: Callable[[str], None] = lambda _: None) -> bytes:
    document = docx.Document()
    dress(document, writable(report.title), report.fingerprint)
    facts = document.core_properties
    facts.title, facts.author, facts.comments, facts.last_modified_by = writable(report.title)[:255], "Konsil", "", ""
    facts.created = facts.modified = datetime.now(UTC)
    _say(document, report.title, "Title")
    _say(document, byline(report), "Subtitle")
    for part in outline(report, addenda):
        progress(f"Writing: {part.title}")
        if part.role == "conclusion":
            _conclusion(document, part, "Conclusion" if report.status == "concluded" else "Stopped")
        else:
            _part(document, part)
    document.save(file := io.BytesIO())
    return file.getvalue()


def _say(place: Any, text: str, style: str) -> Any:
    return place.add_paragraph(writable(text), style) if text else None


def _conclusion(document: Any, part: Part, box: str) -> None:
    _say(document, part.title, "Heading 1")
    for number, block in enumerate(part.blocks):
        document.add_paragraph(style=box).add_run(writable(block.text), None if number else "Headline")


def _part(document: Any, part: Part) -> None:
    _say(document, part.title, "Heading 1")
    for is_narrow, run in groupby(part.blocks, lambda block: bool(block.plot and not block.plot.wide)):
        blocks = list(run)
        while is_narrow and len(blocks) > 1:
            _side_by_side(document, [blocks.pop(0), blocks.pop(0)])
        for block in blocks:
            if block.plot:
                _plot(document, block, TEXT_WIDTH)
            else:
                _block(document, block, part)


def _block(document: Any, block: Block, part: Part) -> None:
    _say(document, block.title, "Heading 2")
    is_fingerprint = part.role == "record" and block.title == "Fingerprint"
    if said := _say(document, block.text, "Fingerprint" if is_fingerprint else "Normal"):
        said.paragraph_format.keep_with_next = block.grid is not None
    if block.grid:
        add_table(document, block.grid, part.role)
        document.add_paragraph(style="Gap")
    for note in block.notes:
        _say(document, note, "List Bullet")
    _say(document, block.remark, "Aside")


def _side_by_side(document: Any, blocks: list[Block]) -> None:
    table = document.add_table(1, 2)
    table.autofit = False
    added(table.rows[0]._tr.get_or_add_trPr(), "cantSplit")
    for cell, block in zip(table.rows[0].cells, blocks, strict=True):
        empty = cell.paragraphs[0]._p
        _plot(cell, block, TEXT_WIDTH // 2 - Mm(4))
        empty.getparent().remove(empty)
    document.add_paragraph(style="Gap")  # Word joins tables that touch.


def _plot(place: Any, block: Block, room: int) -> None:
    assert block.plot is not None
    _say(place, block.title, "Heading 2")
    image = Image.from_blob(content := as_png(block.plot))
    width = min(room, image.width * (_SHRINK if block.plot.wide else 0.85), _TALLEST * image.width / image.height)
    paragraph = place.add_paragraph(style="Picture")
    paragraph.paragraph_format.keep_with_next = bool(block.text or block.remark)
    picture = paragraph.add_run().add_picture(io.BytesIO(content), width=int(width))
    picture._inline.docPr.set("descr", writable(f"{block.title} {block.text}".strip()))
    _say(place, block.text, "Aside")
    _say(place, block.remark, "Aside")
