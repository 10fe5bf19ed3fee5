"""Hierarchical log-linear models: in closed form if decomposable, and by iterative proportional fitting otherwise."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from ..display import Result
from ..errors import DataError, suggestion
from .cases import Cases, Name, as_cases, as_names, written
from .cells import Cells, Columns
from .chance import p_value
from .chordal import JunctionTree, joined, junction_tree
from .scaling import Scaling, projection
from .support import Equations, TooLarge, count_cells, maximal, parameters

CASES_PER_CELL = 5
MOST_LISTED_CELLS = 1_000_000
_TOLERANCE = 1e-10  # of the number of cases
_MAX_SWEEPS = 10_000

Impossible = dict[Columns, np.ndarray]  # flat tables that are true where a cell cannot occur


@dataclass(frozen=True, eq=False, repr=False)
class Fit(Result):
    generators: tuple[tuple[Name, ...], ...]
    cases: float
    deviance: float
    df: int
    """Cells less free parameters. Cells that were declared impossible do not count."""
    adjusted_df: int
    """The same on the cells whose fitted count is above zero."""
    p_value: float
    decomposable: bool
    sweeps: int | None
    """Of iterative proportional fitting; None for a fit in closed form."""
    rows_dropped: int
    notes: tuple[str, ...]
    cells: int = field(repr=False)
    parameters: int = field(repr=False)
    df_is_adjusted: bool = field(repr=False)
    """False if the table was too large to find the cells that are fitted as zero. `adjusted_df` is then `df`."""
    data: Cases = field(repr=False)
    terms: tuple[Columns, ...] = field(repr=False)
    impossible: Impossible = field(repr=False)
    tree: JunctionTree = field(repr=False)
    clique_fits: Sequence[Cells] = field(repr=False)

    def _shown(self) -> Iterator[tuple[str, Any]]:
        for name, value in super()._shown():
            yield name, tuple(map(written, value)) if name == "generators" else value

    @cached_property
    def columns(self) -> Columns:
        return tuple(sorted(set().union(*self.terms)))

    @cached_property
    def table(self) -> pd.DataFrame:
        """`observed`, `fitted` and Pearson's `residual` for every cell, or past a million cells the occupied ones."""
        data = self.data
        order = tuple(at for name in data.order if (at := data.place(name)) in self.columns)
        if self.cells > MOST_LISTED_CELLS:
            listed = data.occupied(self.columns)
        else:
            listed = Cells.of(np.ones(self.cells), order, data.sizes)
        fitted = np.full(listed.rows, self.cases)
        for own, clique, separator in zip(self.clique_fits, self.tree.cliques, self.tree.separators, strict=True):
            below = own.at(listed, separator)
            fitted *= np.divide(own.at(listed, clique), below, out=np.zeros(listed.rows), where=below > 0)
        observed = data.cells.at(listed, self.columns).astype(float)
        residual = np.divide(observed - fitted, np.sqrt(fitted), out=np.zeros(listed.rows), where=fitted > 0)
        index = pd.MultiIndex(
            [data.levels[c] for c in order], [listed.codes[c] for c in order], names=data.named(order)
        )
        return pd.DataFrame({"observed": observed, "fitted": fitted, "residual": residual}, index)

    @cached_property
    def fitted(self) -> pd.Series:
        return pd.Series(self.table["fitted"])

    def largest_residuals(self, limit: int = 10) -> pd.DataFrame:
        return self.table.iloc[np.argsort(-self.table["residual"].abs().to_numpy().round(9), kind="stable")[:limit]]


def fit(
    data: pd.DataFrame | Cases,
    generators: Iterable[Iterable[Name]],
    *,
    count: Name | None = None,
    impossible: Iterable[Mapping[Name, Any]] = (),
    max_sweeps: int = _MAX_SWEEPS,
) -> Fit:
    """Fits the model in which log m(cell) is a sum of one term for each generator.

    Columns that no generator names are summed out. Each of `impossible` names cells that cannot occur, such as
    `{"class": "Crew", "age": "Child"}`. A fit that does not converge raises `NotConverged`.
    """
    named = [] if isinstance(generators, str) else [as_names(generator) for generator in generators]
    if not named or not all(named):
        raise DataError('A model is a list of generators, each a list of columns, such as [["a", "b"], ["b", "c"]].')
    cases = as_cases(data, [name for generator in named for name in generator], count)
    terms = maximal(map(cases.places, named))
    return fit_terms(cases, terms, _impossible(cases, impossible, set().union(*terms)), max_sweeps)


def fit_terms(
    cases: Cases, terms: Sequence[Columns], impossible: Impossible | None = None, max_sweeps: int = _MAX_SWEEPS
) -> Fit:
    impossible = impossible or {}
    columns = tuple(sorted(set().union(*terms)))
    tree = tree_for(terms, impossible)
    decomposable = set(tree.cliques) == set(terms)
    cells, free = cases.span(columns), parameters(terms, cases.sizes)
    if decomposable and not impossible:
        solution = _closed_form(cases, tree, cells - free)
    else:
        solution = _by_scaling(cases, tree, terms, impossible, cells - free, max_sweeps)
    df, adjusted = solution.df, solution.df if solution.adjusted_df is None else solution.adjusted_df
    deviance = max(2 * (cases.sum_n_log_n(columns) - solution.sum_n_log_m), 0.0) if adjusted else 0.0
    notes = list(cases.notes)
    if solution.adjusted_df is None:
        notes.append("The table is too large to adjust the degrees of freedom for its empty cells.")
    if cases.total / CASES_PER_CELL < cells and adjusted:
        notes.append(
            f"The table has under {CASES_PER_CELL} cases for each cell, so the model's p-value is not reliable."
        )
    return Fit(
        generators=tuple(map(cases.named, terms)),
        cases=cases.total,
        deviance=deviance,
        df=df,
        adjusted_df=adjusted,
        p_value=p_value(deviance, adjusted),
        decomposable=decomposable,
        sweeps=solution.sweeps,
        rows_dropped=cases.rows_dropped,
        notes=tuple(notes),
        cells=cells,
        parameters=free,
        df_is_adjusted=solution.adjusted_df is not None,
        data=cases,
        terms=tuple(terms),
        impossible=impossible,
        tree=tree,
        clique_fits=solution.clique_fits,
    )


def tree_for(terms: Sequence[Columns], impossible: Impossible) -> JunctionTree:
    return junction_tree(joined(set().union(*terms), [*terms, *impossible]))


@dataclass(frozen=True)
class _Solution:
    clique_fits: list[Cells]
    sum_n_log_m: float
    df: int
    adjusted_df: int | None
    sweeps: int | None = None


def _closed_form(cases: Cases, tree: JunctionTree, df: int) -> _Solution:
    """m = Π n(clique) / Π n(separator)."""
    margins, separators = [cases.occupied(clique) for clique in tree.cliques], tree.separators[1:]
    sum_n_log_m = sum(map(cases.sum_n_log_n, tree.cliques)) - sum(map(cases.sum_n_log_n, separators))
    if all(own.rows == cases.span(clique) for own, clique in zip(margins, tree.cliques, strict=True)):
        return _Solution(margins, sum_n_log_m, df, df)
    rank = sum(own.rows for own in margins) - sum(cases.occupied(separator).rows for separator in separators)
    return _Solution(margins, sum_n_log_m, df, count_cells(tree, margins) - rank)


def _by_scaling(
    cases: Cases, tree: JunctionTree, terms: Sequence[Columns], impossible: Impossible, df: int, max_sweeps: int
) -> _Solution:
    sizes, scaling = cases.sizes, Scaling(tree, terms, cases.sizes)
    counts = [cases.table(clique).ravel() for clique in tree.cliques]
    margins = observed_margins(cases, tree, terms)
    support, adjusted = positive_cells(cases, tree, scaling, margins, impossible)

    def as_cells(tables: Sequence[np.ndarray]) -> list[Cells]:
        return [Cells.of(table, clique, sizes) for table, clique in zip(tables, tree.cliques, strict=True)]

    def df_on(used: Sequence[np.ndarray]) -> int:
        return count_cells(tree, as_cells(used)) - Equations(tree, terms, sizes).rank(used)

    adjusted_df = None
    try:
        if impossible:
            df = df_on(scaling.reachable(_allowed(tree, impossible, sizes)))
        if adjusted:
            adjusted_df = df if all(used.all() for used in support) else df_on(support)
    except TooLarge:
        pass
    tables, sweeps = scaling.fit(margins, support, _TOLERANCE * cases.total, max_sweeps)
    sum_n_log_m = 0.0
    for at, (observed, table) in enumerate(zip(counts, tables, strict=True)):
        seen, fitted = observed > 0, table
        if at:
            places = projection(tree.cliques[at], tree.separators[at], sizes)
            fitted = table / np.maximum(np.bincount(places, table), 1e-300)[places]
        sum_n_log_m += float(observed[seen] @ np.log(fitted[seen]))
    return _Solution(as_cells(tables), sum_n_log_m, df, adjusted_df, sweeps)


def observed_margins(cases: Cases, tree: JunctionTree, terms: Sequence[Columns]) -> dict[Columns, np.ndarray]:
    """Flat. Each is summed from its clique's table where that is smaller than the data."""

    def margin(term: Columns) -> np.ndarray:
        clique = tree.cliques[tree.home(term)]
        if cases.span(clique) > cases.cells.rows:
            return cases.table(term).ravel()
        return cases.table(clique).sum(tuple(at for at, column in enumerate(clique) if column not in term)).ravel()

    return {term: margin(term) for term in terms}


def positive_cells(
    cases: Cases, tree: JunctionTree, scaling: Scaling, margins: Mapping[Columns, np.ndarray], impossible: Impossible
) -> tuple[list[np.ndarray], bool]:
    """The clique cells whose fitted count is above zero, and whether that is certain. If not, there may be fewer."""
    seen = [cases.table(clique).ravel() > 0 for clique in tree.cliques]
    if all(own.all() for own in seen):
        return seen, True
    empty = {term: margin == 0 for term, margin in margins.items() if not margin.all()}
    empty |= {columns: cells | empty.get(columns, False) for columns, cells in impossible.items()}
    allowed = scaling.reachable(_allowed(tree, empty, cases.sizes))
    if all(map(np.array_equal, seen, allowed)):
        return allowed, True
    try:
        equations = Equations(tree, list(margins), cases.sizes)
        if equations.rank(seen) == equations.rank(allowed):  # The occupied cells fix every parameter.
            return allowed, True
        return equations.positive(seen, allowed), True
    except TooLarge:
        return allowed, False


def _allowed(tree: JunctionTree, barred: Impossible, sizes: Sequence[int]) -> list[np.ndarray]:
    allowed = [np.ones(int(np.prod([sizes[column] for column in clique])), dtype=bool) for clique in tree.cliques]
    for columns, cells in barred.items():
        home = tree.home(columns)
        allowed[home] &= ~cells[projection(tree.cliques[home], columns, sizes)]
    return allowed


def _impossible(cases: Cases, cells: Iterable[Mapping[Name, Any]], in_model: set[int]) -> Impossible:
    barred: Impossible = {}
    for cell in [cells] if isinstance(cells, Mapping) else cells:
        if not isinstance(cell, Mapping) or not cell:
            raise DataError('Name each impossible cell by its levels, such as {"class": "Crew", "age": "Child"}.')
        columns, place = cases.places(list(cell)), 0
        for column in columns:
            name, levels = cases.names[column], cases.levels[column].tolist()
            if column not in in_model:
                raise DataError(f'"{name}" is in an impossible cell but not in the model. Add it to a generator.')
            if cell[name] not in levels:
                raise DataError(f'Column "{name}" has no level "{cell[name]}". {suggestion(cell[name], levels)}')
            place = place * len(levels) + levels.index(cell[name])
        cases.check_size(columns, "This impossible cell")
        if found := cases.table(columns).flat[place]:
            where = " and ".join(f"{name} is {level}" for name, level in cell.items())
            raise DataError(f"Cases where {where} cannot be impossible: the table has {found:,.10g}. Check them.")
        barred.setdefault(columns, np.zeros(cases.span(columns), dtype=bool))[place] = True
    return barred
