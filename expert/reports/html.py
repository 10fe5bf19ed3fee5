"""The report as one HTML file that loads nothing and runs nothing."""

from collections.abc import Hashable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from .blocks import Plot
from .contents import Report

if TYPE_CHECKING:
    from .cards import Booklet

_PAGES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def as_html(report: Report) -> str:
    return rendered("report.html", report=report)


def cards_as_html(booklet: "Booklet") -> str:
    return rendered("cards.html", booklet=booklet)


def rendered(template: str, **content: Any) -> str:
    numbers, drawn_once = count(), {}

    def shared(drawing: Hashable) -> tuple[str, bool]:
        """An id for a drawing that the page uses many times, and whether this is the first."""
        is_new = drawing not in drawn_once
        return drawn_once.setdefault(drawing, f"shared{len(drawn_once)}"), is_new

    def drawn(plot: Plot) -> Markup:
        from .plots import as_svg

        return Markup(as_svg(plot, next(numbers)))  # matplotlib escapes the text inside

    return _PAGES.get_template(template).render(drawn=drawn, shared=shared, **content)
