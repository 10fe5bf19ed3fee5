"""The page and the styles of the Word report. The colours are those of report.css."""

from typing import Any

from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement
from docx.shared import Mm, Pt, RGBColor

TEXT_WIDTH = Mm(174)
INK, SOFT, RULE, ACCENT, WASH, MARKED = "1E2529", "59656C", "D9DEE1", "2B5D73", "F1F6F8", "FDF1E7"
OUTCOMES = {"Passed": "23693C", "Caution": "9A5200", "Blocker": "A32222", "Overruled": "6A4A9C"}
TABLE = "Konsil Table"
_PARAGRAPHS = {  # size, colour, bold, space before and after
    "Normal": (10.5, INK, False, 0, 5),
    "Title": (24, INK, True, 0, 2),
    "Subtitle": (9.5, SOFT, False, 0, 6),
    "Heading 1": (14, ACCENT, True, 16, 6),
    "Heading 2": (11, INK, True, 8, 3),
    "List Bullet": (10, INK, False, 0, 3),
    "Footer": (7.5, SOFT, False, 0, 0),
    "Conclusion": (10, INK, False, 0, 5),
    "Stopped": (10, INK, False, 0, 5),
    "Aside": (8.5, SOFT, False, 0, 4),
    "Fingerprint": (10, INK, False, 0, 4),
    "Picture": (10, INK, False, 0, 2),
    "Gap": (4, INK, False, 0, 0),
    "Cell": (9, INK, False, 0, 0),
    "Cell Number": (9, INK, False, 0, 0),
    "Cell Aside": (7.5, SOFT, False, 0, 0),
    "Cell Heading": (8.5, SOFT, True, 0, 0),
    "Cell Stage": (9.5, ACCENT, True, 5, 0),
}


def added(parent: Any, tag: str, **attributes: Any) -> Any:
    """A new last child, for what python-docx has no call for. Word insists on the order of the schema."""
    parent.append(child := OxmlElement(f"w:{tag}", {qn(f"w:{key}"): str(value) for key, value in attributes.items()}))
    return child


def dress(document: Any, title: str, fingerprint: str | None) -> None:
    page = document.sections[0]
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = page.top_margin = Mm(18)
    page.bottom_margin, page.footer_distance = Mm(20), Mm(10)
    for setting in document.settings.element.xpath('.//w:compatSetting[@w:name="compatibilityMode"]'):
        setting.set(qn("w:val"), "15")
    styles = document.styles
    for name, look in _PARAGRAPHS.items():
        _paragraph_style(styles, name, *look)
    styles["Fingerprint"].font.name = "Consolas"
    styles["Cell Number"].paragraph_format.alignment = 2
    styles.add_style("Headline", WD_STYLE_TYPE.CHARACTER).font.size = Pt(13)
    _table_style(styles.add_style(TABLE, WD_STYLE_TYPE.TABLE).element)
    styles["Footer"].paragraph_format.tab_stops.add_tab_stop(TEXT_WIDTH, WD_TAB_ALIGNMENT.RIGHT)
    footer = page.footer.paragraphs[0]
    footer.add_run(f"Fingerprint {fingerprint}\t" if fingerprint else f"{title}\t")
    added(added(added(footer._p, "fldSimple", instr="PAGE"), "r"), "t").text = "1"


def _paragraph_style(styles: Any, name: str, size: float, colour: str, bold: bool, before: int, after: int) -> None:
    style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    for old in style.element.xpath("w:rPr | w:pPr/w:pBdr | w:pPr/w:tabs | w:pPr/w:contextualSpacing"):
        old.getparent().remove(old)
    if name in ("Conclusion", "Stopped"):
        line, fill = (ACCENT, WASH) if name == "Conclusion" else (OUTCOMES["Blocker"], "FCF2F1")
        borders = added(style.element.get_or_add_pPr(), "pBdr")
        for side in ("top", "left", "bottom", "right"):
            added(
                borders,
                side,
                val="single",
                sz=24 if side == "left" else 4,
                space=6,
                color=line if side == "left" else fill,
            )
        added(style.element.pPr, "shd", val="clear", color="auto", fill=fill)
        style.paragraph_format.left_indent = style.paragraph_format.right_indent = Mm(3)
    style.font.name, style.font.size, style.font.bold = "Calibri", Pt(size), bold or None
    style.font.color.rgb = RGBColor.from_string(colour)
    spacing = style.paragraph_format
    spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(after), 1.05
    if name in ("Cell Heading", "Cell Stage"):
        spacing.keep_with_next = True


def _table_style(style: Any) -> None:
    table = added(style, "tblPr")
    borders = added(table, "tblBorders")
    for side in ("bottom", "insideH"):
        added(borders, side, val="single", sz=4, space=0, color=RULE)
    margins = added(table, "tblCellMar")
    for side, twips in (("top", 40), ("left", 70), ("bottom", 40), ("right", 70)):
        added(margins, side, w=twips, type="dxa")
