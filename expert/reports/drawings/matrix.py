"""A matrix of shaded cells with the names of its rows and columns, after Bertin (1981).

Groups stand apart. Where a group of rows has the name of a group of columns, their block is outlined and coloured.
A marked cell is a diamond, or is framed if it holds a label.
"""

from dataclasses import dataclass
from itertools import cycle, pairwise
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch, Rectangle
from matplotlib.path import Path

from ..blocks import Plot
from .look import COLOURS, GUIDE, INK, MARK, POINTS_PER_INCH, width_of

_LETTER = 0.6  # its usual width, as a share of its height
_LONGEST_NAME = 32
_SHADES = 12
_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]) / 2
_DIAMOND = np.array([(0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)]) / 2
_NEUTRAL, _WASH = "#59656c", "#f1f3f4"


@dataclass(frozen=True)
class _Side:
    """The rows or the columns. Places count in cells, from the edge of the matrix to the middle of a cell."""

    names: list[str]
    places: np.ndarray
    of_cell: np.ndarray
    groups: list[tuple[str, float, float]]  # each with its start and end

    @property
    def length(self) -> float:
        return float(self.places[-1] + 0.5)


def _side(plot: Plot, key: str) -> _Side:
    codes, names = pd.factorize(np.array(plot.texts[key], dtype=object))
    groups = np.array(plot.texts.get(f"{key}_group") or [""] * len(codes), dtype=object)
    groups = groups[np.unique(codes, return_index=True)[1]]
    is_first = np.append(True, groups[1:] != groups[:-1])
    places = np.arange(len(names)) + 0.5 + (np.cumsum(is_first) - 1) * max(0.4, len(names) / 120)
    starts, ends = places[is_first] - 0.5, places[np.roll(is_first, -1)] + 0.5
    spans = list(zip(groups[is_first], starts.tolist(), ends.tolist(), strict=True))
    return _Side([_cut(name, _LONGEST_NAME) for name in names], places, places[codes], spans)


def _cut(text: str, room: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= room else f"{text[: max(room - 1, 1)]}…"


def draw(figure: Figure, plot: Plot) -> None:
    rows, columns, labels = _side(plot, "row"), _side(plot, "column"), plot.texts.get("label")
    width = width_of(plot) * POINTS_PER_INCH
    name_size = 9 if len(rows.names) <= 30 else 7
    left = _LETTER * name_size * max(map(len, rows.names)) + 8 + 16 * bool(plot.axis_titles[1])
    right = 8 + _LETTER * 9 * min(max(len(name) for name, _, _ in rows.groups), 20)
    across = min(max(width - left - right, width / 3) / columns.length, 34 if labels else 20)  # points for a cell
    down = min(across, 26) if labels else float(np.clip(min(across, 1100 / rows.length), 7, 20))
    figure.set_size_inches(width / POINTS_PER_INCH, rows.length * down / POINTS_PER_INCH)
    start = max(left, (width - across * columns.length + left - right) / 2)
    axes = figure.add_axes((start / width, 0, across * columns.length / width, 1))
    axes.set(xlim=(0, columns.length), ylim=(rows.length, 0))
    axes.set_axis_off()
    # This line holds the drawing at full width, so that a page does not blow a small matrix up.
    figure.add_artist(Rectangle((0, 0), 1, 0, transform=figure.transFigure, linewidth=0, fill=False))

    shared = [name for name, _, _ in rows.groups if name and name in [group[0] for group in columns.groups]]
    colours = dict(zip(shared, cycle(COLOURS), strict=False))
    _draw_blocks(axes, rows, columns, colours)
    _draw_cells(axes, plot, rows, columns, colours, min(across * 0.42, 9))
    _write_names(axes, plot, rows, columns, colours, (across, down), name_size)


def _draw_blocks(axes: Axes, rows: _Side, columns: _Side, colours: dict[str, str]) -> None:
    for row_group, top, bottom in rows.groups:
        for column_group, left, right in columns.groups:
            colour = colours.get(row_group) if row_group == column_group else None
            is_border = bool(colours) and not (row_group in colours and column_group in colours)
            fill = _tint(colour, 0.1) if colour else _WASH if is_border else "white"
            look = {"ec": colour or "#d9dee1", "lw": 1.1 if colour else 0.5, "fc": fill, "clip_on": False}
            axes.add_artist(Rectangle((left, top), right - left, bottom - top, **look))  # pyright: ignore


def _tint(colour: str, strength: float) -> tuple[float, ...]:
    return tuple(1 - strength * (1 - part) for part in to_rgb(colour))


def _draw_cells(axes: Axes, plot: Plot, rows: _Side, columns: _Side, colours: dict[str, str], size: float) -> None:
    """All the cells that look alike are one path, which keeps the page small."""
    centres, labels = np.column_stack([columns.of_cell, rows.of_cell]), plot.texts.get("label")
    values = np.clip(np.nan_to_num(plot.series["value"]), 0, 1)
    pairs = zip(plot.texts.get("row_group", ()), plot.texts.get("column_group", ()), strict=False)
    inks = [colours.get(row, _NEUTRAL) if row == column else _NEUTRAL for row, column in pairs] if colours else INK
    cells = pd.DataFrame({"shade": np.ceil(values * _SHADES) / _SHADES, "ink": inks, "marked": plot.highlighted})
    for key, alike in cells.groupby(["shade", "ink", "marked"]).indices.items():
        shade, ink, marked = key  # pyright: ignore[reportGeneralTypeIssues]
        if not (shade or marked):
            continue
        is_diamond = marked and not labels
        shape = _DIAMOND * 0.95 if is_diamond else _SQUARE * (0.94 if labels else 0.8)
        path = Path.make_compound_path_from_polys((centres[alike, None] + shape)[:, :-1])
        fill = _tint(MARK if is_diamond else ink, 0.1 + 0.9 * shade if shade else 0)
        axes.add_artist(PathPatch(path, fc=fill, ec=MARK, lw=1.2 * (marked and not is_diamond), clip_on=False))
    for (x, y), label, value in zip(centres, labels or (), values, strict=False):
        if label:
            look = {"color": "white" if value > 0.6 else "black", "fontsize": size}
            axes.text(x, y, label, ha="center", va="center", in_layout=False, **look)


def _write_names(
    axes: Axes, plot: Plot, rows: _Side, columns: _Side, colours: dict[str, str], cell: tuple[float, float], most: float
) -> None:
    across, down = cell

    def write(text: str, x: float, y: float, size: float, longest: bool = True, /, **look: Any) -> None:
        """Only texts that can reach the edge of the drawing are measured, which is slow."""
        axes.text(x, y, text, fontsize=size, in_layout=longest, rotation_mode="anchor", **look)

    size, longest = min(down * 0.9, most), sorted(map(len, rows.names))[-1]
    for name, y in zip(rows.names, rows.places, strict=True):
        write(name, -4 / across, y, size, len(name) >= 0.8 * longest, ha="right", va="center_baseline")
    left = 10 + _LETTER * size * longest
    size, longest = min(across * 0.9, 9), max(map(len, columns.names))
    is_level = _LETTER * size * longest < across
    look = {"ha": "center", "va": "baseline"} if is_level else {"va": "center_baseline", "rotation": 90}
    for name, x in zip(columns.names, columns.places, strict=True):
        write(name, x, -4 / down, size, len(name) >= 0.8 * longest, **look)
    top = 10 + size * (1 if is_level else _LETTER * longest)

    for name, start, end in rows.groups:
        look = {"color": colours.get(name, _NEUTRAL), "weight": "bold"}
        write(_cut(name, 20), columns.length + 6 / across, (start + end) / 2, 9, va="center_baseline", **look)
    neighbours = ((len(a[0] + b[0]), b[1] + b[2] - a[1] - a[2]) for a, b in pairwise(columns.groups))
    is_level = all(_LETTER * 10 * letters < room * across for letters, room in neighbours)
    for name, start, end in columns.groups:
        look = {"color": colours.get(name, _NEUTRAL), "weight": "bold", "va": "top"}
        look |= {"ha": "center"} if is_level else {"ha": "right", "rotation": 35}
        write(_cut(name, 30), (start + end) / 2, rows.length + 5 / down, 9, **look)
    write(_cut(plot.axis_titles[0], 60), columns.length / 2, -top / down, 9, ha="center", va="bottom", color=GUIDE)
    look = {"ha": "center", "va": "bottom", "color": GUIDE, "rotation": 90}
    write(_cut(plot.axis_titles[1], 45), -left / across, rows.length / 2, 9, **look)
