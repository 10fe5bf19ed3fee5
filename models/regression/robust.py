"""Standard errors that hold when the spread is uneven (HC3), or when rows of one unit are alike (CR1)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..display import Result, Table, rows_text
from .coefficients import Coefficient, tabulate
from .fitting import Fit
from .grouping import unit_codes
from .significance import EXACT_FIT

_ROUNDING = 1e-7


@dataclass(frozen=True, repr=False)
class RobustErrors(Result):
    kind: str
    df: int
    coefficients: Table[Coefficient]
    reason: str = ""  # why some of the numbers are NaN


def hc3_errors(fit: Fit, level: float) -> RobustErrors:
    """MacKinnon and White (1985). A coefficient that rests on a row with leverage 1 has no such error."""
    weights, alone = _row_weights(fit), fit.leverage == 1
    errors = np.linalg.norm(weights * np.where(alone, 0, fit.press_residuals)[:, None], axis=0)
    reason = "Some coefficients rest on rows that are fitted exactly, where the spread is unknown."
    if alone.any():
        errors[np.linalg.norm(weights[alone], axis=0) > _ROUNDING * np.linalg.norm(weights, axis=0)] = np.nan
        reason = f"Some coefficients rest on {rows_text(fit.design.rows[alone])} alone, where the spread is unknown."
    return _result("HC3", fit, errors, fit.df, level, reason)


def clustered_errors(fit: Fit, units: ArrayLike, level: float, *, at_least_ordinary: bool = False) -> RobustErrors:
    """CR1, with intervals on one degree of freedom fewer than there are units. `units` is a column of the table.

    From few units CR1 often comes out too small. `at_least_ordinary` then takes the ordinary error if it is larger.
    """
    codes = unit_codes(fit.design, units)
    count = int(codes.max()) + 1
    scores = _row_weights(fit) * fit.residuals[:, None]
    totals = np.array([np.linalg.norm(np.bincount(codes, column)) for column in scores.T])
    errors = totals * np.sqrt(count / max(count - 1, 1) * (fit.n - 1) / fit.df)
    errors = np.maximum(errors, fit.errors) if at_least_ordinary else errors
    return _result("CR1", fit, errors, count - 1, level, "There are too few units to judge some coefficients by.")


def _result(kind: str, fit: Fit, errors: np.ndarray, df: int, level: float, reason: str) -> RobustErrors:
    # Residuals vanish or cancel in a level or unit that has its own coefficient. That is not perfect precision.
    known = errors > _ROUNDING * fit.errors
    table = tabulate(fit.design, fit.estimates, np.where(known, errors, np.nan), df, level)
    return RobustErrors(kind, df, table, EXACT_FIT if fit.exact else "" if known.all() else reason)


def _row_weights(fit: Fit) -> np.ndarray:
    """X(X'X)^-1: the weight of each row's response in each coefficient."""
    weights = fit.basis @ fit.inverse.T
    if not fit.design.intercept:
        return weights
    return np.column_stack([1 / fit.n - weights @ fit.design.centre[:-1], weights])
