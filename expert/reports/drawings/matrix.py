"""A matrix of shaded cells, with the names of its rows and columns."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from ..blocks import Plot
from .look import short, width_of


def draw(figure: Figure, plot: Plot) -> None:
    (row, rows), (column, columns) = (pd.factorize(np.array(plot.texts[key])) for key in ("row", "column"))
    shades = np.zeros((len(rows), len(columns)))
    shades[row, column] = plot.series["value"]
    figure.set_size_inches(width_of(plot), 1 + 0.3 * len(rows))
    axes = figure.subplots()
    axes.pcolormesh(shades, cmap="Blues", vmin=0, vmax=1.2)
    for x, y, label, shade in zip(column, row, plot.texts.get("label", ()), plot.series["value"], strict=False):
        axes.text(x + 0.5, y + 0.5, label, ha="center", va="center", color="white" if shade > 0.7 else "black")
    axes.set_xticks(np.arange(len(columns)) + 0.5, [short(name, 20) for name in columns], rotation=90)
    axes.set_yticks(np.arange(len(rows)) + 0.5, [short(name, 30) for name in rows])
    axes.set(xlabel=plot.axis_titles[0], ylabel=plot.axis_titles[1], ylim=(len(rows), 0))
