"""The triangle of three shares, as a picture. A page draws its own, since many cards share one background."""

from matplotlib.figure import Figure

from ..blocks import Plot
from ..triangle import HEIGHT, SIDE
from .look import GUIDE, MARK


def draw(figure: Figure, plot: Plot) -> None:
    figure.set_size_inches(5.2, 4.6)
    axes = figure.subplots()
    axes.set(aspect="equal", xlim=(-8, SIDE + 8), ylim=(HEIGHT + 20, -18))
    axes.set_axis_off()
    axes.fill([0, SIDE, SIDE / 2], [HEIGHT, HEIGHT, 0], facecolor="#f1f6f8", edgecolor=GUIDE)
    for region in plot.regions:
        for loop in region.loops:
            axes.fill(*zip(*loop, strict=True), fill=False, edgecolor=GUIDE, linewidth=0.5)
        x, y = region.middle
        axes.text(x, y, "\n".join(region.name.split()), ha="center", va="center", fontsize=7, color="#59656c")
    for title, at in zip(plot.axis_titles, ((8, HEIGHT + 15), (SIDE - 8, HEIGHT + 15), (SIDE / 2, -6)), strict=True):
        axes.text(*at, f"{title} 100%", ha="center")
    size, alpha = (9, 1) if len(plot.series["x"]) == 1 else (4, 0.7)
    axes.plot(plot.series["x"], plot.series["y"], "o", color=MARK, markersize=size, alpha=alpha, mew=0)
