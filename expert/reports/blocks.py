"""Works out a plan's displays. The result is plain content that the terminal and the report both draw."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from ..inference.checking import enter_table
from ..inference.solver import Aside
from ..knowledge.plan import Display
from ..knowledge.scope import Scope
from ..knowledge.templates import Template
from ..knowledge.values import spread
from ..knowledge.wording import UNKNOWN

MAX_ROWS = 200  # of a table, and of a plot that labels each row
MAX_POINTS = 3000
MAX_CELLS = 100_000  # of a matrix or a graph
_NUMERIC = re.compile(rf"(under )?[-+<>]? ?\d.*|{UNKNOWN}|infinity|")


@dataclass(frozen=True)
class Grid:
    headings: list[str]  # none for a form, whose first column names each line
    rows: list[list[str]]
    highlighted: list[bool]

    @property
    def numeric(self) -> list[int]:
        """The positions of the columns that hold figures."""
        columns = zip(*self.rows, strict=True)
        return [at for at, cells in enumerate(columns) if all(_NUMERIC.fullmatch(c) and len(c) < 30 for c in cells)]


@dataclass(frozen=True)
class Plot:
    kind: str
    series: Mapping[str, np.ndarray]
    texts: Mapping[str, list[str]]
    highlighted: np.ndarray
    axis_titles: tuple[str, ...]
    lines: tuple[list[float], ...]  # upright, and level
    diagonal: bool
    log_x: bool
    log_y: bool
    wide: bool


@dataclass(frozen=True)
class Block:
    title: str = ""
    text: str = ""
    grid: Grid | None = None
    plot: Plot | None = None
    remark: str = ""  # says so if rows were left out
    folded: bool = False


def blocks_of(aside: Aside, names: Iterable[str]) -> list[Block]:
    displays = [aside.plan.displays[name] for name in names]
    found = (aside.solve(lambda d=d: _block(d, Scope(aside))) for d in displays)
    return [replace(block, folded=display.folded) for block, display in zip(found, displays, strict=True) if block]


def _block(display: Display, scope: Scope) -> Block | None:
    def text(template: Template | None) -> str:
        return template.text(scope) if template else ""

    if display.when and not display.when.run(scope).yes:
        return None
    if not (display.cells or display.plot):
        return Block(text(display.title), text(display.text))
    if display.form:
        lines = [[text(heading), text(cell)] for heading, cell in display.cells]
        return Block(text(display.title), text(display.text), Grid([], lines, [False] * len(lines)))
    table = display.over and enter_table(scope, display.over)
    size = scope.world.samples() if display.over is None else table.size if table else 0
    if size == 0:
        return None
    marked = spread(display.highlight.run(scope), size).yes if display.highlight else np.zeros(size, dtype=bool)
    if display.plot:
        plot, shown = _plot(display, scope, marked, tuple(map(text, display.axis_titles)))
        remark = f"The plot shows {shown:,} of the {size:,} rows." if shown < size else ""
        return Block(text(display.title), text(display.text), plot=plot, remark=remark) if shown else None
    rows = range(size if display.across else min(size, MAX_ROWS))
    cells = [cell.lines(scope) for _, cell in display.cells]
    headings = [text(heading) for heading, _ in display.cells]
    grid = Grid(headings, [[line(row) for line in cells] for row in rows], marked[: len(rows)].tolist())
    if display.across:
        grid = _spread_across(grid, list(map(display.across.lines(scope), rows)))
    remark = f"The table shows the first {len(rows)} of {size:,} rows." if len(rows) < size else ""
    return Block(text(display.title), text(display.text), grid, remark=remark)


def _spread_across(grid: Grid, groups: list[str]) -> Grid:
    """The last column becomes one column for each group."""
    by_key: dict[tuple[str, ...], dict[str, str]] = {}
    for (*key, cell), group in zip(grid.rows, groups, strict=True):
        by_key.setdefault(tuple(key), {})[group] = cell
    columns = list(dict.fromkeys(groups))
    rows = [[*key, *(cells.get(group, "") for group in columns)] for key, cells in by_key.items()]
    return Grid([*grid.headings[:-1], *columns], rows, [False] * len(rows))


def _plot(display: Display, scope: Scope, marked: np.ndarray, titles: tuple[str, ...]) -> tuple[Plot, int]:
    """A bound is not a point, so it is not drawn."""
    numbers = {key: spread(expression.run(scope), len(marked)) for key, expression in display.series.items()}
    series = {key: np.where(n.low == n.high, n.low, np.nan) for key, n in numbers.items()}
    rows = _drawn_rows(series, marked)
    texts = {key: list(map(template.lines(scope), rows.tolist())) for key, template in display.texts.items()}
    lines = tuple([float(v) for e in axis if np.isfinite(v := e.run(scope).low)] for axis in display.lines)
    shown = {key: cells[rows] for key, cells in series.items()}
    options = display.diagonal, display.log_x, display.log_y, display.wide
    return Plot(str(display.plot), shown, texts, marked[rows], titles, lines, *options), len(rows)


def _drawn_rows(series: Mapping[str, np.ndarray], marked: np.ndarray) -> np.ndarray:
    """Of too many points, the marked and the extreme ones stay."""
    if "x" not in series:
        return np.arange(min(len(marked), MAX_CELLS))
    rows = np.flatnonzero(np.isfinite([series[key] for key in ("x", "y") if key in series]).all(axis=0))
    if "y" not in series:
        return rows[:MAX_ROWS]
    if len(rows) <= MAX_POINTS:
        return rows
    ends = [rows[np.argsort(series[key][rows])[[*range(50), *range(-50, 0)]]] for key in ("x", "y")]
    evenly = rows[np.linspace(0, len(rows) - 1, MAX_POINTS).astype(int)]
    return np.unique(np.concatenate([evenly, *ends, rows[marked[rows]][:MAX_ROWS]]))
