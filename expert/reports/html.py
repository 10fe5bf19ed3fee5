"""The report as one HTML file that loads nothing and runs nothing."""

from collections.abc import Callable, Hashable
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from .blocks import Plot
from .contents import SIGNS, Report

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
    numbers = count()

    def drawn(plot: Plot) -> Markup:
        from .plots import as_svg

        return Markup(as_svg(plot, next(numbers)))  # matplotlib escapes the text inside

    return _PAGES.get_template(template).render(_for_one_page(drawn), **content)


def parts(drawn: Callable[[Plot], Markup]) -> Any:
    """The macros of the report, for one page of another kind, which puts in its plots in its own way."""
    return _PAGES.get_template("parts.html").make_module(_for_one_page(drawn))


def _for_one_page(drawn: Callable[[Plot], Markup]) -> dict[str, Any]:
    drawn_once: dict[Hashable, str] = {}

    def shared(drawing: Hashable) -> tuple[str, bool]:
        """An id for a drawing that the page uses many times, and whether this is the first."""
        is_new = drawing not in drawn_once
        return drawn_once.setdefault(drawing, f"shared{len(drawn_once)}"), is_new

    return {"drawn": drawn, "shared": shared, "signs": SIGNS}
