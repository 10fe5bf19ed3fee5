"""Whether one equation holds in different parts of the data: two halves, or periods and sites."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import nan, sqrt

import numpy as np
from numpy.typing import ArrayLike

from ..display import Result, Table
from ..progress import beat
from .aliasing import aliased_terms
from .design import Design
from .fitting import Fit, fit_design
from .grouping import levels_on
from .significance import EXACT_FIT, Significance, f_test
from .terms import INTERCEPT
from .validation import rmse


@dataclass(frozen=True, repr=False)
class GroupFit(Result):
    """The equation on some rows. A coefficient that they cannot estimate is NaN, and is named in `absent`."""

    name: str
    rows: int
    s: float
    coefficients: dict[str, float]
    standard_errors: dict[str, float]
    absent: tuple[str, ...]
    reason: str = ""  # why there is no fit at all


@dataclass(frozen=True, repr=False)
class HalfComparison(Result):
    """`rmse` is the error in predicting one half from the other. `error_ratio` is that over the estimation half's s,
    both on the fitted scale. `shifts` holds each coefficient's difference over the standard error of the difference.
    """

    estimation: GroupFit
    prediction: GroupFit
    shifts: dict[str, float]
    rmse: float = nan
    rmse_fitted_scale: float = nan
    error_ratio: float = nan
    reason: str = ""


@dataclass(frozen=True, repr=False)
class Stability(Result):
    """Chow's test, on the rows of `groups`. `s_ratio` is the s of one pooled fit over that of the separate fits."""

    test: Significance
    s_ratio: float
    groups: Table[GroupFit]
    small_groups: dict[str, int]  # left out, with their numbers of rows
    rows_without_group: int


def compare_halves(
    design: Design, estimation: Sequence[int] | np.ndarray, prediction: Sequence[int] | np.ndarray
) -> HalfComparison:
    """Fits the design's terms to each half. The halves are positions in the design."""
    first, fit = _fit_group("estimation", design, estimation)
    second, _ = _fit_group("prediction", design, prediction)
    shifts = {
        label: (value - second.coefficients[label])
        / (float(np.hypot(first.standard_errors[label], second.standard_errors[label])) or nan)
        for label, value in first.coefficients.items()
    }
    if fit is None or not second.rows:
        return HalfComparison(first, second, shifts, reason=first.reason or second.reason)
    held = design.on_rows(prediction)
    error, scaled = rmse(held.observed, fit.predict(held)), rmse(held.y, fit.predict(held, original=False))
    return HalfComparison(first, second, shifts, error, scaled, scaled / (fit.s or nan), EXACT_FIT if fit.exact else "")


def chow_test(design: Design, groups: ArrayLike, *, spare_rows: int) -> Stability:
    """Tests whether the coefficients are the same in all groups (Chow 1960). `groups` is a column of the table.

    A group needs p + `spare_rows` rows. One that lacks a level has fewer coefficients, and the test counts that.
    """
    column = levels_on(design, groups)
    ranked = np.argsort(column.values, kind="stable")
    unknown, *members = np.split(ranked, np.searchsorted(column.values[ranked], range(len(column.levels))))
    needed = design.p + max(spare_rows, 1)
    small = {name: len(rows) for name, rows in zip(column.levels, members, strict=True) if len(rows) < needed}
    large = {name: rows for name, rows in zip(column.levels, members, strict=True) if name not in small}
    fitted = [_fit_group(name, design, rows) for name, rows in large.items()]
    test, ratio = Significance(reason=f"Fewer than two groups have the {needed} rows that a fit needs."), nan
    if len(large) > 1:
        pooled = fit_design(design.take(np.concatenate([*large.values()])))
        rss, df = sum(fit.rss for _, fit in fitted if fit), sum(fit.df for _, fit in fitted if fit)
        test = f_test(pooled.rss - rss, pooled.df - df, rss, df)
        ratio = pooled.s / (sqrt(rss / df) or nan)
    return Stability(test, ratio, Table(group for group, _ in fitted), small, len(unknown))


def _fit_group(name: str, design: Design, positions: Sequence[int] | np.ndarray) -> tuple[GroupFit, Fit | None]:
    beat()
    part = design.on_rows(positions)
    unknown = dict.fromkeys((INTERCEPT,) * design.intercept + design.labels, nan)
    if part.n <= part.p:
        reason = f"The {name} half has {part.n} rows, which is too few for {part.p} coefficients."
        return GroupFit(name, part.n, nan, unknown, unknown, tuple(unknown), reason), None
    fit = fit_design(design.take(positions))
    # Every coefficient in an exact relation changes its meaning when one of them is dropped.
    tied = {s for alias in aliased_terms(part) for s in (alias.label, *alias.weights, INTERCEPT * bool(alias.constant))}
    coefficients, errors = (
        unknown | {label: value for label, value in zip(fit.labels, values.tolist(), strict=True) if label not in tied}
        for values in (fit.estimates, fit.errors)
    )
    return GroupFit(name, part.n, fit.s, coefficients, errors, tuple(s for s in unknown if s in tied)), fit
