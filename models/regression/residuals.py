"""Tests for patterns in the residuals of a fit."""

from dataclasses import dataclass
from math import nan

import numpy as np
import scipy
from numpy.typing import ArrayLike

from ..display import Result, Table
from .comparison import added_columns
from .fitting import Fit
from .grouping import content_ranks, levels_on, unit_codes
from .least_squares import centred_fit
from .shapiro import shapiro_wilk
from .significance import EXACT_FIT, Significance, f_test, holm

SHAPIRO_ROWS = 5_000  # the formula for its p-value holds up to here

_FLAT = "The fitted values do not vary, so the residuals cannot be compared with them."
_NO_ORDER = "The rows have no time order."


@dataclass(frozen=True, repr=False)
class ResidualTest(Result):
    name: str
    statistic: float
    df: tuple[int, ...]
    p: float
    adjusted_p: float  # Holm's, over the tests that could be made
    reason: str


@dataclass(frozen=True, repr=False)
class ResidualTests(Result):
    """Always the same six tests: normality, spread, curvature, outlier, lack_of_fit and serial_correlation."""

    tests: Table[ResidualTest]
    outlier_row: int | None  # position in the table of the largest studentised residual
    durbin_watson: float

    def __getitem__(self, name: str) -> ResidualTest:
        return {test.name: test for test in self.tests}[name]


def residual_tests(fit: Fit, order: ArrayLike | None = None, units: ArrayLike | None = None) -> ResidualTests:
    """`order` and `units` are columns of the table. With both, each unit is a series of its own."""
    serial, watson = (Significance(reason=_NO_ORDER), nan) if order is None else serial_correlation(fit, order, units)
    outlier, row = worst_outlier(fit)
    tests = {
        "normality": normality(fit),
        "spread": spread(fit),
        "curvature": curvature(fit),
        "outlier": outlier,
        "lack_of_fit": lack_of_fit(fit),
        "serial_correlation": serial,
    }
    adjusted = holm([test.p for test in tests.values()]).tolist()
    records = [
        ResidualTest(name, test.statistic, test.df, test.p, p, test.reason)
        for (name, test), p in zip(tests.items(), adjusted, strict=True)
    ]
    return ResidualTests(Table(records), row, watson)


def normality(fit: Fit) -> Significance:
    """Shapiro-Wilk on the standardised residuals; of more than 5,000, on a fixed random choice of their ranks."""
    if reason := fit.why_untestable:
        return Significance(reason=reason)
    values = np.sort(fit.standardised_residuals[fit.leverage < 1])
    if len(values) > SHAPIRO_ROWS:
        values = values[np.random.default_rng(0).choice(len(values), SHAPIRO_ROWS, replace=False)]
    if len(values) < 3 or np.ptp(values) < 1e-9:
        return Significance(reason="Too few residuals differ from each other.")
    statistic, p = shapiro_wilk(np.sort(values))
    return Significance(statistic, (), p)


def spread(fit: Fit) -> Significance:
    """Koenker's form of Breusch-Pagan: n R² of the squared residuals on the fitted values."""
    if reason := fit.why_untestable:
        return Significance(reason=reason)
    if (fitted := _scaled_fit(fit)) is None:
        return Significance(reason=_FLAT)
    squares = (fit.residuals / fit.s) ** 2
    if np.ptp(squares) < 1e-9:
        return Significance(reason="All residuals have the same size.")
    statistic = float(fit.n * np.corrcoef(fitted, squares)[0, 1] ** 2)
    return Significance(statistic, (1,), float(scipy.special.chdtrc(1, statistic)))


def curvature(fit: Fit) -> Significance:
    """Ramsey's RESET: the F test of adding the squares and cubes of the fitted values."""
    if (fitted := _scaled_fit(fit)) is None:
        return Significance(reason=_FLAT)
    return added_columns(fit, np.column_stack([fitted**2, fitted**2 * fitted]))


def worst_outlier(fit: Fit) -> tuple[Significance, int | None]:
    """The Bonferroni test of the largest studentised residual, and the position of its row in the table."""
    if reason := fit.why_untestable:
        return Significance(reason=reason), None
    values = fit.studentised_residuals
    worst = np.nanargmax(np.abs(values))
    p = 2 * scipy.special.stdtr(fit.df - 1, -abs(values[worst])) * np.count_nonzero(~np.isnan(values))
    return Significance(float(values[worst]), (fit.df - 1,), min(float(p), 1.0)), int(fit.design.rows[worst])


def lack_of_fit(fit: Fit) -> Significance:
    """The F test of the model against the means of the rows that agree in all its terms."""
    groups = content_ranks(fit.design.x.T, fit.n)
    sizes = np.bincount(groups)
    if len(sizes) == fit.n:
        return Significance(reason="No two rows have the same values of the predictors.")
    if len(sizes) <= fit.p:
        return Significance(reason="The model already has a coefficient for each group of repeated rows.")
    if fit.exact:
        return Significance(reason=EXACT_FIT)
    means = np.bincount(groups, fit.residuals) / sizes
    pure = np.square(fit.residuals - means[groups]).sum()
    if pure <= fit.rss * np.finfo(float).eps:
        return Significance(reason="Repeated rows have the same response too, so they show no scatter.")
    return f_test(float(sizes @ means**2), len(sizes) - fit.p, pure, fit.n - len(sizes))


def serial_correlation(fit: Fit, order: ArrayLike, units: ArrayLike | None = None) -> tuple[Significance, float]:
    """The Breusch-Godfrey F test at lag 1, and Durbin-Watson.

    Rows of equal time keep the table's order. A row without a time has no neighbours.
    """
    if reason := fit.why_untestable:
        return Significance(reason=reason), nan
    times = levels_on(fit.design, order).values
    series = np.zeros(fit.n) if units is None else unit_codes(fit.design, units)
    ranked = np.lexsort([fit.design.rows, times, series])
    ranked = ranked[times[ranked] >= 0]
    linked = series[ranked[1:]] == series[ranked[:-1]]
    later, earlier = ranked[1:][linked], ranked[:-1][linked]
    if not later.size:
        return Significance(reason="No row follows another in time."), nan
    lagged = np.zeros(fit.n)
    lagged[later] = fit.residuals[earlier]
    # Scaled to the n - 1 pairs of one unbroken series, so that 2 still means no correlation.
    watson = np.square(fit.residuals[later] - lagged[later]).mean() * (fit.n - 1) / fit.rss
    return added_columns(fit, lagged[:, None]), float(watson)


def _scaled_fit(fit: Fit) -> np.ndarray | None:
    """The fitted values, centred and scaled so that their powers keep their digits. None if they do not vary."""
    values = centred_fit(fit.design, fit.slopes)
    return values / np.abs(values).max() if np.ptp(values) > 1e-10 * np.ptp(fit.design.y) else None
