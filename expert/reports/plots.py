"""Draws a plot as inline SVG. Marked points differ in shape too, so that they show in black and white."""

import io
import re
import textwrap
import warnings
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullFormatter

from ..knowledge.wording import number_text
from .blocks import Plot

_INK, _MARK, _GUIDE = "#2b5d73", "#c2571a", "#7c858b"
_MAX_LABELS = 8
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",  # The browser draws the text, so every script has its letters.
    "text.parse_math": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": _GUIDE,
    "axes.unicode_minus": False,
    "axes.formatter.useoffset": False,
}


def as_svg(plot: Plot, number: int) -> str:
    """`number` keeps the ids inside the drawings of one page apart."""
    by_label = "y" not in plot.series
    style: dict[Any, Any] = _STYLE | {"svg.hashsalt": str(number)}
    with matplotlib.rc_context(style), warnings.catch_warnings(action="ignore"):  # of letters that its own font lacks
        figure = Figure(figsize=(4.6, 0.9 + 0.24 * len(plot.series["x"]) if by_label else 3.1))
        axes = figure.subplots()
        (_draw_by_label if by_label else _draw_points)(axes, plot)
        for at in plot.lines[0]:
            axes.axvline(at, color=_GUIDE, linewidth=0.9, linestyle="--", zorder=0)
        for at in plot.lines[1]:
            axes.axhline(at, color=_GUIDE, linewidth=0.9, linestyle="--", zorder=0)
        axes.set(xlabel=_short(plot.axis_titles[0], 60), ylabel=_short(plot.axis_titles[1], 45))
        is_whole = bool((plot.series["x"] % 1 == 0).all())
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=is_whole, steps=[1, 2, 5, 10]))
        text = io.StringIO()
        figure.savefig(
            text, format="svg", bbox_inches="tight", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
        )
    svg = text.getvalue()
    # matplotlib numbers its groups alike in every drawing, and writes a style rule for the whole page.
    svg = re.sub(r'<g id="[^"]*"', "<g", re.sub(r"<style.*?</style>", "", svg[svg.index("<svg") :], flags=re.DOTALL))
    return re.sub(r' xmlns(:xlink)?="[^"]*"', "", svg, count=2)


def _short(text: str, width: int) -> str:
    return textwrap.fill(" ".join(text.split()), width, max_lines=2, placeholder="…")


def _draw_points(axes: Axes, plot: Plot) -> None:
    x, y, marked = plot.series["x"], plot.series["y"], plot.highlighted
    many = len(x) > 300
    if plot.kind == "line":
        order = np.argsort(x, kind="stable")
        axes.plot(x[order], y[order], color=_INK, linewidth=0.5 if many else 1.1)
    axes.plot(
        x[~marked], y[~marked], "o", color=_INK, markersize=2.2 if many else 4, alpha=0.4 if many else 0.75, mew=0
    )
    axes.plot(x[marked], y[marked], "D", color=_MARK, markersize=5.5, mew=0)
    if plot.labels and marked.sum() <= _MAX_LABELS:
        for row in np.flatnonzero(marked):
            to_left = x[row] > (x.min() + x.max()) / 2
            where = {
                "xytext": (-6 if to_left else 6, 5),
                "textcoords": "offset points",
                "ha": "right" if to_left else "left",
            }
            axes.annotate(_short(plot.labels[row], 32), (x[row], y[row]), color=_MARK, fontsize=8, **where)
    if plot.log_y and (y > 0).all() and y.max() > 10 * y.min():
        axes.set_yscale("log")
        axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if y.max() < 1000 * y.min() else (1,)))
        axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: number_text(value)))
        axes.yaxis.set_minor_formatter(NullFormatter())
    if plot.diagonal:
        ends = np.linspace(x.min(), x.max(), 50)
        axes.plot(ends, ends, color=_GUIDE, linewidth=0.9, linestyle="--", zorder=0)


def _draw_by_label(axes: Axes, plot: Plot) -> None:
    x, marked, rows = plot.series["x"], plot.highlighted, np.arange(len(plot.highlighted))
    colours = np.where(marked, _MARK, _INK)
    if plot.kind == "bars":
        axes.barh(
            rows, x, height=0.6, color=colours, hatch=["///" if mark else "" for mark in marked], edgecolor="white"
        )
    else:
        axes.hlines(rows, plot.series["low"], plot.series["high"], colors=list(colours), linewidth=1.4)
        axes.plot(x[~marked], rows[~marked], "o", color=_INK)
        axes.plot(x[marked], rows[marked], "D", color=_MARK)
    axes.set_yticks(rows, [label if len(label) <= 30 else f"{label[:29]}…" for label in plot.labels or ()])
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
