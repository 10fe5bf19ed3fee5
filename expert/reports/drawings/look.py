"""What all drawings share: colours, markers, and the dressing of a pair of axes."""

import textwrap

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullFormatter

from ...knowledge.wording import number_text
from ..blocks import Plot

POINTS_PER_INCH = 72
INK, MARK, GUIDE = "#2b5d73", "#c2571a", "#7c858b"
# Nine colours and eight markers, so that 72 groups differ, and neighbours differ in black and white too.
COLOURS = (INK, "#d08a1d", "#2f8f6b", "#a8467f", "#5aa3d4", "#8a5a2b", "#6a4a9c", "#8a9a22", "#444444")
MARKERS = "os^DvP<X"


def short(text: str, width: int) -> str:
    return textwrap.fill(" ".join(text.split()), width, max_lines=2, placeholder="…")


def width_of(plot: Plot) -> float:
    """In inches. Letters then have the same size in a wide plot as in two narrow ones."""
    return 9.2 if plot.wide else 4.6


def dress(axes: Axes, plot: Plot) -> None:
    for at in plot.lines[0]:
        axes.axvline(at, color=GUIDE, linewidth=0.9, linestyle="--", zorder=0)
    for at in plot.lines[1]:
        axes.axhline(at, color=GUIDE, linewidth=0.9, linestyle="--", zorder=0)
    axes.set(xlabel=short(plot.axis_titles[0], 60), ylabel=short(plot.axis_titles[1], 45))
    is_whole = bool((plot.series["x"] % 1 == 0).all())
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=is_whole, steps=[1, 2, 5, 10]))


def mark_as_logarithmic(axis: Axis) -> None:
    low, high = sorted(axis.get_view_interval())
    steps = (1,) if high > 1000 * low else (1, 2, 5) if high > 8 * low else (1, 1.5, 2, 3, 4, 5, 6, 8)
    axis.set_major_locator(LogLocator(subs=steps))
    axis.set_major_formatter(FuncFormatter(lambda value, _: number_text(value)))
    axis.set_minor_formatter(NullFormatter())
