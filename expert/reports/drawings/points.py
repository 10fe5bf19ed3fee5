"""Scatter and line plots. Marked points differ in shape too, so that they show in black and white."""

from itertools import cycle

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..blocks import Plot
from .look import COLOURS, GUIDE, INK, MARK, MARKERS, dress, mark_as_logarithmic, short, width_of

_MAX_LABELS = 8
_MAX_LEGEND = 20


def draw(figure: Figure, plot: Plot) -> None:
    figure.set_size_inches(width_of(plot) - 1.2 * ("group" in plot.texts), 4.6 if plot.wide else 3.1)
    axes = figure.subplots()
    dress(axes, plot)
    x, y, marked = plot.series["x"], plot.series["y"], plot.highlighted
    many = len(x) > 300
    if plot.kind == "line":
        order = np.argsort(x, kind="stable")
        axes.plot(x[order], y[order], color=INK, linewidth=0.5 if many else 1.1)
    if "group" in plot.texts:
        _draw_groups(axes, plot, 3 if many else 5)
    else:
        size, alpha = (2.2, 0.4) if many else (4, 0.75)
        axes.plot(x[~marked], y[~marked], "o", color=INK, markersize=size, alpha=alpha, mew=0)
        axes.plot(x[marked], y[marked], "D", color=MARK, markersize=5.5, mew=0)
    if "label" in plot.texts and marked.sum() <= _MAX_LABELS:
        for row in np.flatnonzero(marked):
            to_left = x[row] > (x.min() + x.max()) / 2
            where = {
                "xytext": (-6 if to_left else 6, 5),
                "textcoords": "offset points",
                "ha": "right" if to_left else "left",
            }
            axes.annotate(short(plot.texts["label"][row], 32), (x[row], y[row]), color=MARK, fontsize=8, **where)
    if plot.log_y and (y > 0).all() and y.max() > 10 * y.min():
        axes.set_yscale("log")
        mark_as_logarithmic(axes.yaxis)
    if plot.diagonal:
        ends = np.linspace(x.min(), x.max(), 50)
        axes.plot(ends, ends, color=GUIDE, linewidth=0.9, linestyle="--", zorder=0)


def _draw_groups(axes: Axes, plot: Plot, size: float) -> None:
    x, y, groups = plot.series["x"], plot.series["y"], np.array(plot.texts["group"])
    names, drawn = sorted(set(plot.texts["group"])), []
    for name, colour, marker in zip(names, cycle(COLOURS), cycle(MARKERS)):
        drawn += axes.plot(x[groups == name], y[groups == name], marker, color=colour, ms=size, alpha=0.8, mew=0)
    axes.plot(x[plot.highlighted], y[plot.highlighted], "o", mfc="none", mec=MARK, markersize=size + 5)
    labels = [short(name, 22) for name in names[:_MAX_LEGEND]]
    axes.legend(drawn[:_MAX_LEGEND], labels, loc="upper left", bbox_to_anchor=(1, 1), frameon=False, handlelength=1)
