"""Draws a plot as inline SVG for a page, or as a picture for a document."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from .blocks import Plot
from .drawings.look import GUIDE

_FAMILIES = {"scatter": "points", "line": "points", "bars": "by_label", "intervals": "by_label"}
_DOTS_PER_INCH = 160
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",  # The browser draws the text, so every script has its letters.
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GUIDE,
    "axes.unicode_minus": False,
    "axes.formatter.useoffset": False,
}


@contextmanager
def _drawn(plot: Plot, number: int = 0) -> Iterator[Figure]:
    style: dict[Any, Any] = _STYLE | {"svg.hashsalt": str(number)}
    with matplotlib.rc_context(style), warnings.catch_warnings(action="ignore"):  # of letters that its own font lacks
        figure = Figure()
        import_module(f".drawings.{_FAMILIES.get(plot.kind, plot.kind)}", __package__).draw(figure, plot)
        yield figure


def as_png(plot: Plot) -> bytes:
    with _drawn(plot) as figure:
        picture = io.BytesIO()
        figure.savefig(picture, format="png", dpi=_DOTS_PER_INCH, bbox_inches="tight", metadata={"Software": None})
    return picture.getvalue()


def as_svg(plot: Plot, number: int) -> str:
    """`number` keeps the ids inside the drawings of one page apart."""
    with _drawn(plot, number) as figure:
        text = io.StringIO()
        figure.savefig(
            text, format="svg", bbox_inches="tight", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
        )
    svg = text.getvalue()
    # matplotlib numbers its groups alike in every drawing, and writes a style rule for the whole page.
    svg = re.sub(r'<g id="[^"]*"', "<g", re.sub(r"<style.*?</style>", "", svg[svg.index("<svg") :], flags=re.DOTALL))
    return re.sub(r' xmlns(:xlink)?="[^"]*"', "", svg, count=2)
