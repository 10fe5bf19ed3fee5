"""A plot of points drawn in letters, for a terminal."""

from typing import TYPE_CHECKING

from ..expert.knowledge.wording import number_text

if TYPE_CHECKING:
    from ..expert.reports.blocks import Plot

_HEIGHT, _MARGIN = 15, 8


def in_letters(plot: "Plot", width: int) -> list[str]:
    """Marked points are X, the others o."""
    xs, ys, levels = plot.series["x"].tolist(), plot.series["y"].tolist(), plot.lines[1]
    columns = max(min(width, 80) - _MARGIN - 2, 10)
    low, high = min(*ys, *levels, ys[0]), max(*ys, *levels, ys[0])
    left, right = min(xs), max(xs)

    def line_of(y: float) -> int:
        return round((high - y) / (high - low or 1) * (_HEIGHT - 1))

    canvas = [[" "] * columns for _ in range(_HEIGHT)]
    for level in levels:
        canvas[line_of(level)] = ["-"] * columns
    for marked, x, y in sorted(zip(plot.highlighted.tolist(), xs, ys, strict=True)):
        canvas[line_of(y)][round((x - left) / (right - left or 1) * (columns - 1))] = "X" if marked else "o"
    ticks = {line_of(y): number_text(y, 3) for y in (low, high, *levels)}
    lines = [f"{ticks.get(at, ''):>{_MARGIN}} |{''.join(cells)}".rstrip() for at, cells in enumerate(canvas)]
    ends = number_text(left).ljust(columns // 2) + number_text(right).rjust(columns - columns // 2)
    below = ["+" + "-" * columns, f" {ends}", plot.axis_titles[0].center(columns).rstrip()]
    return [plot.axis_titles[1], *lines, *(" " * (_MARGIN + 1) + line for line in below)]
