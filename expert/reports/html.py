"""The report as one HTML file that loads nothing and runs nothing."""

from itertools import count
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from .blocks import Plot
from .contents import Report

_PAGES = Environment(
    loader=FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def as_html(report: Report) -> str:
    numbers = count()

    def drawn(plot: Plot) -> Markup:
        from .plots import as_svg

        return Markup(as_svg(plot, next(numbers)))  # matplotlib escapes the text inside

    return _PAGES.get_template("report.html").render(report=report, drawn=drawn)
