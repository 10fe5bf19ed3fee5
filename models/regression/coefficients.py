"""Records of a fit's coefficients and terms."""

from dataclasses import dataclass

import numpy as np
import scipy

from ..display import Result, Table
from .design import Design
from .significance import student_limit
from .terms import INTERCEPT


@dataclass(frozen=True, repr=False)
class Coefficient(Result):
    label: str
    term: str
    estimate: float
    standard_error: float
    t: float
    p: float
    lower: float
    upper: float


@dataclass(frozen=True, repr=False)
class TermSummary(Result):
    """The partial F test of leaving a term out, and its collinearity. `vif_per_df` is GVIF^(1/df)."""

    name: str
    df: int
    f: float
    p: float
    vif: float
    vif_per_df: float


def t_tests(estimates: np.ndarray, errors: np.ndarray, df: int) -> tuple[np.ndarray, np.ndarray]:
    """t and its two-sided p; NaN where a standard error is 0 or unknown."""
    t = estimates / np.where(errors > 0, errors, np.nan)
    return t, 2 * scipy.special.stdtr(df, -np.abs(t))


def tabulate(design: Design, estimates: np.ndarray, errors: np.ndarray, df: int, level: float) -> Table[Coefficient]:
    names = [(INTERCEPT, INTERCEPT)] * design.intercept + [(s, term.name) for term in design.terms for s in term.labels]
    margin = student_limit(level, df) * errors
    numbers = np.column_stack(
        [estimates, errors, *t_tests(estimates, errors, df), estimates - margin, estimates + margin]
    )
    return Table(Coefficient(label, term, *row) for (label, term), row in zip(names, numbers.tolist(), strict=True))
