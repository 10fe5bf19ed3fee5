"""What further terms would add to a fit."""

from dataclasses import dataclass
from math import nan

import numpy as np

from ..display import Result
from ..errors import DataError
from .design import Design
from .fitting import Fit
from .significance import EXACT_FIT, Significance, f_test
from .triangle import ALIASED, independent_columns, triangulate

# Columns made from a fit carry its rounding, so they count as explained sooner than a design's own columns do.
EXPLAINED = 1e-8
COVERED = "The terms in the model already cover this."


@dataclass(frozen=True, eq=False, repr=False)
class AddedVariable(Result):
    """Plot `residuals` against `values`, or against `adjusted` (what the model leaves of them) to see `slope`.

    For a factor, `values` are positions in `levels`, and `adjusted` and `slope` are NaN.
    """

    name: str
    test: Significance
    slope: float
    residuals: np.ndarray
    values: np.ndarray
    adjusted: np.ndarray
    levels: tuple[str, ...]


def partial_f(smaller: Fit, larger: Fit) -> Significance:
    """Tests the terms that only the larger of two nested fits has."""
    a, b = smaller.design, larger.design
    if not (np.array_equal(a.rows, b.rows) and np.array_equal(a.y, b.y)):
        raise DataError("The two fits differ in their rows or their response. Select both from one design.")
    if extra := [label for label in smaller.labels if label not in larger.labels]:
        raise DataError(f'The larger fit lacks "{extra[0]}". It must hold every term of the smaller fit.')
    gain = np.square(smaller.residuals - larger.residuals).sum()
    return f_test(gain, larger.p - smaller.p, larger.rss, larger.df)


def added_variable(fit: Fit, design: Design, name: str) -> AddedVariable:
    """Tests a term of `design`, which has the same rows as the fit, as an addition to the fit."""
    if not np.array_equal(fit.design.rows, design.rows):
        raise DataError(f'"{name}" is not known on the same rows as the fit. Select both from one design.')
    term = design.term(name)
    columns = design.x[:, term.columns]
    test, slope, adjusted = added_columns(fit, columns), nan, np.full(fit.n, nan)
    if term.kind == "number" and not test.reason:
        adjusted = fit.residualise(columns[:, 0])
        slope = float(adjusted @ fit.residuals / (adjusted @ adjusted))
    values = design.source(term.sources[0]) if term.levels else columns[:, 0]
    return AddedVariable(name, test, slope, fit.residuals, values, adjusted, term.levels)


def added_columns(fit: Fit, columns: np.ndarray) -> Significance:
    """The partial F test of adding these columns together. A column that is explained already does not count."""
    if fit.exact:
        return Significance(reason=EXACT_FIT)
    r = triangulate(np.column_stack([fit.residualise(columns), fit.residuals]))
    spread = np.linalg.norm(columns - columns.mean(axis=0) * fit.design.intercept, axis=0)
    norms = np.maximum(np.linalg.norm(columns, axis=0), spread * EXPLAINED / ALIASED)
    if not (kept := independent_columns(r, norms, range(columns.shape[1]))):
        return Significance(reason=COVERED)
    squares = triangulate(r[:, [*kept, -1]])[:, -1] ** 2
    # If the new columns explain all that is left, F is as large as rounding allows.
    rss = max(squares[-1], fit.rss * np.finfo(float).eps ** 2)
    return f_test(squares[:-1].sum(), len(kept), rss, fit.df - len(kept))
