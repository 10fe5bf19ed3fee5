"""Works out a plan's displays. The result is plain content that the terminal and the report both draw."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd

from ..inference.checking import enter_table
from ..inference.solver import Solver
from ..inference.subset import Subset
from ..knowledge.expressions import Expression
from ..knowledge.plan import CORNERS, ITEM, ITEM_NAME, Display
from ..knowledge.scope import Scope
from ..knowledge.templates import Template
from ..knowledge.types import TEXT, Type
from ..knowledge.values import Value, choose, exact_cells, is_known, plain, plain_each, some, spread, wrap
from ..knowledge.wording import UNKNOWN, worded
from .figures import figures_of
from .scales import Scale, scale_of

MAX_ROWS = 200  # of a table, and of a plot that labels each row
MAX_POINTS = 3000
MAX_CELLS = 100_000  # of a matrix or a graph
_NUMERIC = re.compile(rf"(under )?[-+<>]? ?\d.*|{UNKNOWN}|infinity|")


@dataclass(frozen=True)
class Grid:
    headings: list[str]  # none for a form, whose first column names each line
    rows: list[list[str]]
    highlighted: list[bool]
    scales: Sequence[Scale | None] = ()  # drawn after the last cell of each row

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
    regions: tuple[Any, ...] = ()  # of a triangle


@dataclass(frozen=True)
class Block:
    title: str = ""
    text: str = ""
    grid: Grid | None = None
    plot: Plot | None = None
    remark: str = ""  # says so if rows were left out
    folded: bool = False
    notes: Sequence[str] = ()
    display: Display | None = field(default=None, compare=False, repr=False)  # what it was worked out from


def grid_of(headings: Sequence[str], rows: Iterable[Sequence[str]], scales: Sequence[Scale | None] = ()) -> Grid:
    lines = [list(row) for row in rows]
    return Grid(list(headings), lines, [False] * len(lines), scales)


def blocks_of(aside: Solver, names: Iterable[str], notes: Sequence[str] = (), most: int = MAX_ROWS) -> list[Block]:
    """`notes` are those of the one sample that is looked at, if there is one. A table is cut after `most` rows."""
    displays = [aside.plan.displays[name] for name in names]
    found = (aside.solve(lambda d=d: _block(d, aside, notes, most)) for d in displays)
    return [replace(block, folded=d.folded, display=d) for block, d in zip(found, displays, strict=True) if block]


def _block(display: Display, solver: Solver, notes: Sequence[str], most: int) -> Block | None:
    scope = Scope(solver)

    def text(template: Template | None) -> str:
        return template.text(scope) if template else ""

    if display.when and not display.when.run(scope).yes:
        return None
    if display.notes:
        return Block(text(display.title), text(display.text), notes=notes) if notes else None
    if display.written_lines or display.by:
        grid, count = _groups(display, display.by, solver, most) if display.by else _written(display, scope)
        grid = _without_empty_columns(grid)
        return Block(text(display.title), text(display.text), grid, remark=_cut(grid, count)) if grid.rows else None
    if not (display.cells or display.plot):
        return Block(text(display.title), text(display.text))
    if display.form:
        lines = [[text(heading), figures_of(cell, scope)(0)] for heading, cell in display.cells]
        return Block(text(display.title), text(display.text), grid_of([], lines))
    table = display.over and enter_table(scope, display.over)
    size = scope.world.samples() if display.over is None else table.size if table else 0
    kept = np.flatnonzero(spread(display.where.run(scope), size).yes) if display.where and size else np.arange(size)
    if len(kept) == 0:
        return None
    marked = spread(display.highlight.run(scope), size).yes if display.highlight else np.zeros(size, dtype=bool)
    if display.plot:
        plot, shown = _plot(display, scope, kept, marked, tuple(map(text, display.axis_titles)))
        plot = _as_triangle(plot, display, solver) if display.corners and shown else plot
        remark = f"The plot shows {shown:,} of the {len(kept):,} rows." if shown < len(kept) else ""
        return Block(text(display.title), text(display.text), plot=plot, remark=remark) if shown else None
    rows = (kept if display.across else kept[:most]).tolist()
    cells = [figures_of(cell, scope, size if len(rows) > MAX_ROWS else None) for _, cell in display.cells]
    headings = [text(heading) for heading, _ in display.cells]
    grid = Grid(headings, [[line(row) for line in cells] for row in rows], marked[rows].tolist())
    if display.across:
        grid = _spread_across(grid, list(map(display.across.lines(scope), rows)))
    grid = _without_empty_columns(grid)
    return Block(text(display.title), text(display.text), grid, remark=_cut(grid, len(kept) * (not display.across)))


def _without_empty_columns(grid: Grid) -> Grid:
    used = [at for at, cells in enumerate(zip(*grid.rows, strict=True)) if any(cells)]
    rows = [[row[at] for at in used] for row in grid.rows]
    return replace(grid, headings=[grid.headings[at] for at in used], rows=rows)


def _cut(grid: Grid, count: int) -> str:
    return f"The table shows the first {len(grid.rows):,} of {count:,} rows." if len(grid.rows) < count else ""


def _written(display: Display, scope: Scope) -> tuple[Grid, int]:
    """A line about an item that is unknown for all samples is left out."""
    rows, scales = [], []
    for line in display.written_lines:
        if line.item:
            name, item = line.item
            scope.local |= {ITEM: item.run(scope), ITEM_NAME: wrap(name, TEXT)}
            if not some(is_known(scope.local[ITEM], item.type)):
                continue
        if line.when is None or line.when.run(scope).yes:
            rows.append([figures_of(cell, scope)(0) for cell in line.cells])
            bands = line.bands and plain(line.bands.run(scope), line.bands.type)
            scales.append(line.value and scale_of(line.value.run(scope), bands))
    headings = [heading.text(scope) for heading in display.headings]
    return grid_of(headings, rows, scales if any(scales) else ()), len(rows)


def groups_of(value: Value, type_: Type, size: int) -> list[tuple[Any, np.ndarray]]:
    """Each distinct value with its rows, in order. The rows where it is unknown come last, under None."""
    codes, labels = pd.factorize(
        pd.Series(plain_each(choose(is_known(value, type_), value, wrap(None, type_)), type_, size), dtype=object)
    )
    members = np.split(np.argsort(codes, kind="stable"), np.cumsum(np.bincount(codes + 1, minlength=len(labels) + 1)))
    groups = sorted(zip(labels, members[1:], strict=False), key=lambda group: _order(group[0], type_))
    return groups + [(None, members[0])] * bool(len(members[0]))


def _order(label: Any, type_: Type) -> Any:
    """Choices as listed, and "Field 9" before "Field 10"."""
    if type_.choices:
        return type_.choices.index(label)
    pieces = re.split(r"(\d+)", worded(label).casefold())
    return [piece.zfill(20) if piece.isdigit() else piece for piece in pieces]


def _groups(display: Display, by: Expression, solver: Solver, most: int) -> tuple[Grid, int]:
    groups, rows = groups_of(by.run(Scope(solver)), by.type, solver.samples()), []
    for label, members in groups[:most]:
        own = Subset(solver, members)
        scope = Scope(own, {ITEM_NAME: wrap(None if label is None else worded(label, by.type, "text"), TEXT)})
        rows.append(own.solve(lambda scope=scope: [figures_of(cell, scope)(0) for _, cell in display.cells]))
    return grid_of([heading.text(Scope(solver)) for heading, _ in display.cells], rows), len(groups)


def _as_triangle(plot: Plot, display: Display, solver: Solver) -> Plot:
    from .triangle import place, regions_of

    x, y = place(*(plot.series[corner] for corner in CORNERS))
    titles = tuple(solver.plan.variables[name].about or name for name in display.corners)
    regions = regions_of(solver, display.corners, display.regions) if display.regions else ()
    return replace(plot, series={"x": x, "y": y}, axis_titles=titles, regions=regions)


def _spread_across(grid: Grid, groups: list[str]) -> Grid:
    """The last column becomes one column for each group."""
    by_key: dict[tuple[str, ...], dict[str, str]] = {}
    for (*key, cell), group in zip(grid.rows, groups, strict=True):
        by_key.setdefault(tuple(key), {})[group] = cell
    columns = list(dict.fromkeys(groups))
    rows = [[*key, *(cells.get(group, "") for group in columns)] for key, cells in by_key.items()]
    return grid_of([*grid.headings[:-1], *columns], rows)


def _plot(
    display: Display, scope: Scope, kept: np.ndarray, marked: np.ndarray, titles: tuple[str, ...]
) -> tuple[Plot, int]:
    """A bound is not a point, so it is not drawn."""
    series = {key: exact_cells(expression.run(scope), len(marked)) for key, expression in display.series.items()}
    rows = kept[_drawn_rows({key: cells[kept] for key, cells in series.items()}, marked[kept])]
    texts = {key: list(map(template.lines(scope), rows.tolist())) for key, template in display.texts.items()}
    lines = tuple([float(v) for e in axis if np.isfinite(v := e.run(scope).low)] for axis in display.lines)
    shown = {key: cells[rows] for key, cells in series.items()}
    options = display.diagonal, display.log_x, display.log_y, display.wide
    return Plot(str(display.plot), shown, texts, marked[rows], titles, lines, *options), len(rows)


def _drawn_rows(series: Mapping[str, np.ndarray], marked: np.ndarray) -> np.ndarray:
    """Of too many points, the marked and the extreme ones stay."""
    if CORNERS[0] in series:
        series = {"x": sum(series[corner] for corner in CORNERS[1:]) - series[CORNERS[0]], "y": series[CORNERS[2]]}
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
