"""Draws a plot as inline SVG for a page, or as a picture for a document. Any thread may call these."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib import import_module
from threading import Lock
from typing import Any

import matplotlib
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure

from .blocks import Plot
from .drawings.look import GUIDE, POINTS_PER_INCH

_FAMILIES = {"scatter": "points", "line": "points", "bars": "by_label", "intervals": "by_label"}
_DOTS_PER_INCH = 160
_MARGIN = 7  # points
_STYLE: dict[Any, Any] = {
    **{key: value for key, value in dict.items(matplotlib.rcParamsDefault) if key != "backend"},  # not the user's own
    "svg.fonttype": "none",  # The browser draws the text, so every script has its letters.
    "text.parse_math": False,
    "font.family": "DejaVu Sans",
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GUIDE,
    "axes.unicode_minus": False,
    "axes.formatter.useoffset": False,
}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_DRAWING = Lock()  # matplotlib has one set of settings, and of fonts, for all threads.


@contextmanager
def _drawn(plot: Plot, number: int | None = None) -> Iterator[Figure]:
    style: dict[Any, Any] = _STYLE | {"svg.hashsalt": str(number)}
    with _DRAWING, matplotlib.rc_context(style), warnings.catch_warnings(action="ignore"):  # of letters its font lacks
        figure = Figure(dpi=POINTS_PER_INCH, frameon=False)
        import_module(f".drawings.{_FAMILIES.get(plot.kind, plot.kind)}", __package__).draw(figure, plot)
        yield figure


def as_png(plot: Plot) -> bytes:
    with _drawn(plot) as figure:
        picture = io.BytesIO()
        figure.set_frameon(True)
        figure.savefig(picture, format="png", dpi=_DOTS_PER_INCH, bbox_inches="tight", metadata={"Software": None})
    return picture.getvalue()


def as_svg(plot: Plot, number: int | None = None) -> str:
    """A file of its own, or with `number` a part of a page, whose ids differ from those of the page's other drawings.

    It has no styles, since a strict page forbids them.
    """
    text = io.StringIO()
    with _drawn(plot, number) as figure:  # To crop it, savefig would draw it twice.
        renderer = RendererSVG(*figure.bbox.size, text)
        figure.draw(renderer)
        box = figure.get_tightbbox(renderer).transformed(figure.dpi_scale_trans).padded(_MARGIN)
        renderer.finalize()
    inside = re.sub(r"<[^>]+>", lambda tag: _plain_tag(tag[0]), text.getvalue().partition("</defs>")[2])
    namespace = ' xmlns="http://www.w3.org/2000/svg"' * (number is None)
    return (
        f'<svg{namespace} width="{box.width:.1f}pt" height="{box.height:.1f}pt"'
        f' viewBox="{box.x0:.1f} {renderer.height - box.y1:.1f} {box.width:.1f} {box.height:.1f}"'
        f' font-family="system-ui, sans-serif" stroke-linejoin="round">{_NOT_XML.sub(" ", inside)}'
    )


def _plain_tag(tag: str) -> str:
    if tag.startswith("<g id="):  # matplotlib numbers its groups alike in every drawing.
        tag = "<g" + tag.split('"', 2)[2]
    start, _, rest = tag.replace("xlink:href", "href").partition(' style="')
    style, _, end = rest.partition('"')
    return start + _as_attributes(style) + end


@lru_cache(maxsize=1024)
def _as_attributes(style: str) -> str:
    parts = (part.split(": ") for part in style.split("; ") if part)
    return "".join(f' {name}="{value}"' for name, value in parts if name not in ("font-family", "white-space"))
