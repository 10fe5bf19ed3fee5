"""The numbers that a regression works on: one response and its terms, on rows that are fixed once."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from ..columns import Column, choose_predictors, gaps, named_columns, read_response
from ..errors import DataError, suggestion
from .terms import INTERCEPT, Part, Recipe, Scale, Term, build_matrix, scaled_name, unused_name
from .triangle import column_norms, distinct_columns, independent_columns, triangulate, triangulate_rows

MAX_COLUMNS = 5_000
MAX_CELLS = 500_000_000  # 4 GB


@dataclass(frozen=True, eq=False)
class Origin:
    """What all the designs made from one table share."""

    size: int  # rows in the table
    values: Mapping[str, np.ndarray]  # each predictor on the complete rows; a factor as positions in its levels
    left_out: np.ndarray  # positions of the other rows
    missing: Mapping[str, int]  # empty cells in each column that has any


@dataclass(frozen=True, eq=False, repr=False)
class Design:
    """`y` is the response on the fitted scale and `observed` in its own units. `x` has no intercept column.

    `rows` are positions in the source table, and `picked` the same rows as positions in `origin.values`.
    """

    response: str
    response_scale: Scale
    y: np.ndarray
    observed: np.ndarray
    x: np.ndarray
    terms: tuple[Term, ...]
    intercept: bool
    rows: np.ndarray
    origin: Origin
    picked: np.ndarray

    def __repr__(self) -> str:
        response = scaled_name(self.response, self.response_scale)
        return f"Design of {response} on {', '.join(self.names) or 'no terms'} ({self.n} rows)"

    @property
    def n(self) -> int:
        return len(self.y)

    @property
    def p(self) -> int:
        """The number of coefficients, with the intercept."""
        return self.x.shape[1] + self.intercept

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(term.name for term in self.terms)

    @cached_property
    def labels(self) -> tuple[str, ...]:
        """The coefficient name of each column of x."""
        return tuple(label for term in self.terms for label in term.labels)

    @cached_property
    def centre(self) -> np.ndarray:
        """The means of [x, y], or zeros if there is no intercept."""
        if self.intercept and self.n:
            return np.append(self.x.mean(axis=0), self.y.mean())
        return np.zeros(self.x.shape[1] + 1)

    @cached_property
    def triangle(self) -> np.ndarray:
        """The upper-triangular R of [x, y] - centre. The signs of its diagonal are arbitrary."""
        return triangulate_rows(self.x, self.y, self.centre)

    @cached_property
    def raw_norms(self) -> np.ndarray:
        """The lengths of the columns of [x, y] before centring."""
        return np.hypot(column_norms(self.triangle), np.sqrt(self.n) * self.centre)

    def term(self, name: str) -> Term:
        if name not in self.names:
            raise DataError(f'There is no term "{name}". {suggestion(name, self.names)}')
        return self.terms[self.names.index(name)]

    def source(self, column: str) -> np.ndarray:
        """A predictor's data on these rows: numbers, or for a factor positions in its recipe's levels."""
        return self.origin.values[column][self.picked]

    def select(self, names: Iterable[str]) -> "Design":
        """The design with these terms, in column order. No names give the mean-only model."""
        return self.keep_columns(sorted({j for name in names for j in self.term(name).columns}))

    def take(self, positions: Sequence[int] | np.ndarray) -> "Design":
        """The design on some of its rows, without the columns that are constant or aliased there.

        With more columns than rows every column is aliased, so only constants and copies drop out.
        """
        part = self.on_rows(positions)
        candidates = [j for term in self.terms for j in part._columns_present(term)]
        wide = len(candidates) + self.intercept > part.n
        choose = distinct_columns if wide else independent_columns
        return part.keep_columns(choose(part.triangle, part.raw_norms, candidates))

    def on_rows(self, positions: Sequence[int] | np.ndarray) -> "Design":
        """The design on some of its rows (positions or a mask), with every column."""
        at = np.asarray(positions)
        at = np.flatnonzero(at) if at.dtype == bool else at.astype(np.intp, copy=False)
        x = self.x.T.take(at, axis=1).T
        return replace(self, y=self.y[at], observed=self.observed[at], x=x, rows=self.rows[at], picked=self.picked[at])

    def with_intercept(self) -> "Design":
        return self if self.intercept else replace(self, intercept=True)

    def without_aliased(self) -> "Design":
        """The design without each column that the columns before it explain."""
        return self.keep_columns(independent_columns(self.triangle, self.raw_norms, range(self.x.shape[1])))

    def keep_columns(self, columns: Sequence[int]) -> "Design":
        """The design with these columns of x, given in rising order. Its triangle comes from this one's."""
        if len(columns) == self.x.shape[1]:
            return self
        position = {old: new for new, old in enumerate(columns)}
        left = [term for term in self.terms if any(j in position for j in term.columns)]
        names = {term.name for term in left}
        smaller = replace(self, x=self.x[:, list(columns)], terms=tuple(_narrow(t, position, names) for t in left))
        with_y = [*columns, -1]
        vars(smaller).update(centre=self.centre[with_y], triangle=triangulate(self.triangle[:, with_y]))
        return smaller

    def _columns_present(self, term: Term) -> Sequence[int]:
        if term.kind == "number":
            return term.columns
        block = self.x[:, term.columns[0] : term.columns[-1] + 1]
        present = [term.columns[i] for i in np.flatnonzero(block.any(axis=0))]
        # If no row has the baseline level, the first level that is left takes its place.
        lost_baseline = self.intercept and term.levels and block.any(axis=1).all()
        return present[1:] if lost_baseline else present


def _narrow(term: Term, position: Mapping[int, int], names: set[str]) -> Term:
    kept = [i for i, j in enumerate(term.columns) if j in position]
    return Term(
        term.name,
        term.kind,
        tuple(position[term.columns[i]] for i in kept),
        tuple(term.labels[i] for i in kept),
        term.levels,
        term.sources,
        tuple(parent for parent in term.parents if parent in names),
        Recipe(term.recipe.parts, tuple(term.recipe.cells[i] for i in kept)),
    )


def build_design(
    frame: pd.DataFrame, response: str, predictors: Iterable[str] | None = None, *, intercept: bool = True
) -> Design:
    """The design on the rows that are complete in the response and in all the predictors.

    Without a list of predictors, every other column but the dates is one. A factor's first level is its
    baseline; without an intercept, the first factor gets a coefficient for every level.
    """
    columns = named_columns(frame)
    target = read_response(columns, str(response))
    design = assemble(target, choose_predictors(columns, target.name, predictors), intercept=intercept)
    if design.n > 1 and design.y.min() == design.y.max():
        raise DataError(
            f'The response "{target.name}" is {design.y[0]:g} in every row used, so there is nothing to explain. '
            "Choose a response that varies."
        )
    return design


def assemble(target: Column, predictors: Sequence[Column], *, intercept: bool = True) -> Design:
    """The design from columns that have been read already."""
    empty = gaps([target, *predictors])
    missing = {name: int(mask.sum()) for name, mask in empty.items()}
    complete = ~np.any([*empty.values()], axis=0) if empty else np.ones(len(target.values), dtype=bool)
    rows = np.flatnonzero(complete)
    if not rows.size:
        if not missing:
            raise DataError("The table has no rows. Check that it is the right table.")
        worst = max(missing, key=missing.__getitem__)
        raise DataError(
            f'No row has a value in every column used. Column "{worst}" is empty in {missing[worst]} of '
            f"{len(complete)} rows. Fill it in, or leave it out."
        )
    if empty:
        predictors = [column.on(rows) for column in predictors]
    terms = _main_terms(predictors, intercept)
    check_size(terms, len(rows))
    values = {column.name: column.values for column in predictors}
    x = build_matrix([term.recipe for term in terms], values, len(rows))
    # Numbers are kept as views of x, so that a later change to the user's table cannot reach the design.
    values.update({term.name: x[:, term.columns[0]] for term in terms if term.kind == "number"})
    y = target.values[rows]
    origin = Origin(len(complete), values, np.flatnonzero(~complete), missing)
    return Design(target.name, None, y, y, x, terms, intercept, rows, origin, np.arange(len(rows)))


def check_size(terms: Sequence[Term], n: int) -> None:
    width = sum(len(term.columns) for term in terms)
    if width > MAX_COLUMNS or width * n > MAX_CELLS:
        widest = max(terms, key=lambda term: len(term.columns))
        cure = (
            f'"{widest.name}" alone needs {len(widest.columns):,} of them. Leave it out, or merge its levels.'
            if len(widest.columns) > 1
            else "Use fewer predictors or fewer rows."
        )
        raise DataError(
            f"The model needs {width:,} coefficients on {n:,} rows. The limit is {MAX_COLUMNS:,} coefficients, "
            f"and {MAX_CELLS:,} for rows times coefficients. {cure}"
        )


def _main_terms(predictors: Sequence[Column], intercept: bool) -> tuple[Term, ...]:
    terms, start, has_baseline = [], 0, intercept
    taken = {INTERCEPT, *(column.name for column in predictors)}
    for column in predictors:
        name, levels = column.name, column.levels
        if levels:
            # A factor with one level keeps that level's column, so that it shows up as a constant.
            coded = range(has_baseline and len(levels) > 1, len(levels))
            labels = tuple(unused_name(f"{name}[{levels[code]}]", taken) for code in coded)
            has_baseline = True
        else:
            coded, labels = range(1), (unused_name(name, taken) if name == INTERCEPT else name,)
        taken.update(labels)
        recipe = Recipe((Part(name, levels=levels),), tuple((code,) for code in coded))
        positions = tuple(range(start, start + len(coded)))
        terms.append(Term(name, "factor" if levels else "number", positions, labels, levels, (name,), (), recipe))
        start += len(coded)
    return tuple(terms)
