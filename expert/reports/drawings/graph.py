"""Named nodes, and the edges between them. A marked edge is dashed, so that it shows in black and white too."""

import re
import unicodedata

import numpy as np
from matplotlib.collections import PatchCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import FancyBboxPatch

from ..blocks import Plot
from .graph_layout import placed
from .look import GUIDE, INK, MARK, POINTS_PER_INCH, width_of

_FONT, _LEADING, _LETTER = 10, 12.5, 5.9  # the browser's letters are not known, so their width is a generous guess
_PADDING = np.array([16, 10])
_LINE_LETTERS, _MOST_LINES = 18, 3
_THINNEST, _THICKEST = 1.0, 6.0
_DASH, _DASH_GAP = 5.0, 3.0


def draw(figure: Figure, plot: Plot) -> None:
    pairs = list(zip(plot.texts["label"], plot.texts["to"], strict=True))
    numbers = {name: at for at, name in enumerate(sorted({name for pair in pairs for name in pair if name}))}
    rows = [row for row, (one, other) in enumerate(pairs) if one and other and one != other]
    edges = [(numbers[pairs[row][0]], numbers[pairs[row][1]]) for row in rows]
    labels = [_wrapped(name, _LINE_LETTERS if len(numbers) <= 12 else 12) for name in numbers] or [[""]]
    sizes = np.array([(_LETTER * max(map(_letters, lines)), _LEADING * len(lines)) for lines in labels]) + _PADDING
    page = width_of(plot) * POINTS_PER_INCH
    centres = placed(sizes, edges, page)

    low, high = (centres - sizes / 2).min(axis=0) - 8, (centres + sizes / 2).max(axis=0) + 8
    margin = max(page - (high - low)[0], 0) / 2
    figure.set_size_inches(*((high - low + (2 * margin, 0)) / POINTS_PER_INCH))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(low[0] - margin, high[0] + margin), ylim=(high[1], low[1]))
    axes.set_axis_off()

    strength = np.clip(np.nan_to_num(plot.series.get("value", np.zeros(len(pairs)))[rows]), 0, 1)
    widths, marked = _THINNEST + (_THICKEST - _THINNEST) * strength, plot.highlighted[rows]
    segments = centres[np.array(edges, dtype=int).reshape(-1, 2)]
    for segment, width, is_marked in zip(segments, widths, marked, strict=True):
        style = (0, (_DASH / width, _DASH_GAP / width)) if is_marked else "solid"  # matplotlib scales them by the width
        axes.add_line(Line2D(*segment.T, linewidth=width, color=MARK if is_marked else INK, linestyle=style))
    linked = np.isin(np.arange(len(labels)), edges)
    corners = centres - sizes / 2
    boxes = [
        FancyBboxPatch(at, *size, boxstyle="round,pad=0,rounding_size=7")
        for at, size in zip(corners, sizes, strict=True)
    ]
    fills, rims = (np.where(linked, *colours).tolist() for colours in (("#eaf2f5", "#ffffff"), (INK, GUIDE)))
    axes.add_collection(
        PatchCollection(boxes, facecolors=fills, edgecolors=rims, linewidths=1, zorder=3), autolim=False
    )
    for (x, y), lines in zip(centres, labels, strict=True):
        for at, line in enumerate(lines):
            baseline = y + _LEADING * (at - (len(lines) - 1) / 2) + 0.35 * _FONT
            axes.text(x, baseline, line, ha="center", fontsize=_FONT, color="#1e2529", zorder=4, in_layout=False)


def _letters(line: str) -> float:
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in line)
    return len(line) + 0.8 * wide + 0.25 * sum(letter.isupper() or letter in "mw" for letter in line)


def _wrapped(name: str, room: int) -> list[str]:
    """Lines break after a space, an underscore, a point or a dash. Of a very long name, the start and the end stay."""
    lines = [""]
    for word in re.findall(rf"[^\s_.-]{{0,{_LINE_LETTERS + 6}}}[\s_.-]?", " ".join(name.split())):
        if lines[-1] and word and len(lines[-1] + word.rstrip()) > room:
            lines.append("")
        lines[-1] += word
    if len(lines) > _MOST_LINES:
        lines = [*lines[: _MOST_LINES - 1], f"…{lines[-1]}"]
    return [line.strip() for line in lines]
