"""Bars and intervals, each on a line with its label."""

import numpy as np
from matplotlib.figure import Figure

from ..blocks import Plot
from .look import INK, MARK, dress, mark_as_logarithmic, width_of


def draw(figure: Figure, plot: Plot) -> None:
    figure.set_size_inches(min(width_of(plot), 6.5), 0.9 + 0.24 * len(plot.highlighted))
    axes = figure.subplots()
    dress(axes, plot)
    x, marked, rows = plot.series["x"], plot.highlighted, np.arange(len(plot.highlighted))
    colours = np.where(marked, MARK, INK)
    if plot.kind == "bars":
        axes.barh(
            rows, x, height=0.6, color=colours, hatch=["///" if mark else "" for mark in marked], edgecolor="white"
        )
    else:
        axes.hlines(rows, plot.series["low"], plot.series["high"], colors=list(colours), linewidth=1.4)
        axes.plot(x[~marked], rows[~marked], "o", color=INK)
        axes.plot(x[marked], rows[marked], "D", color=MARK)
    if plot.log_x and (x > 0).all():
        axes.set_xscale("log")
        mark_as_logarithmic(axes.xaxis)
    room = 70 if plot.wide else 30
    axes.set_yticks(rows, [label if len(label) <= room else f"{label[: room - 1]}…" for label in plot.texts["label"]])
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
