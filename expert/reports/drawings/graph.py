"""Named nodes, and the edges between them."""

import networkx as nx
from matplotlib.figure import Figure

from ..blocks import Plot
from .look import INK, MARK, short, width_of


def draw(figure: Figure, plot: Plot) -> None:
    figure.set_size_inches(width_of(plot), 4.6)
    axes, pairs = figure.subplots(), list(zip(plot.texts["label"], plot.texts["to"], strict=True))
    places = nx.circular_layout(nx.empty_graph([name for pair in pairs for name in pair if name]))
    for (one, other), marked in zip(pairs, plot.highlighted, strict=True):
        if other:
            axes.plot(*zip(places[one], places[other], strict=True), color=MARK if marked else INK)
    for name, (x, y) in places.items():
        axes.text(x, y, short(str(name), 18), ha="center", va="center", bbox={"boxstyle": "round", "fc": "white"})
    axes.set(xlim=(-1.3, 1.3), ylim=(-1.2, 1.2))
    axes.set_axis_off()
